import { IMPORT_COLUMNS } from "#domain/catalog/imports.ts";
import { currenciesOfLine } from "../cells/currency.ts";
import { faultIn, placeChoices, withChoices } from "../columns/choices.ts";
import { SECRET } from "../columns/costs.ts";
import { amounts, currencies, isCounter, type Sample } from "../columns/evidence.ts";
import { letterOf, readHeading } from "../columns/heading.ts";
import { columnMessages } from "../columns/messages.ts";
import { mayBePrice } from "../columns/prices.ts";
import { EXACT } from "../columns/vocabulary.ts";
import type { Remark } from "../common/draft.ts";
import { excerpt } from "../common/excerpt.ts";
import type { ColumnUse, Layout } from "../common/layout.ts";
import { formatOf } from "../formats/all.ts";
import type { Header } from "../formats/table.ts";
import type { SheetRow } from "../rows/csv.ts";
import { assignColumns } from "./assign.ts";
import { type ColumnOptions, type FoundHeader, headerKey } from "./find-header.ts";

const SHOWN_SAMPLES = 3;
const SAMPLE_LENGTH = 40;
const IDENTIFIERS = ["sku", "barcode", "name", "slug", "handle"];

function samplesOf(header: SheetRow, rows: SheetRow[], currency: string): Sample[] {
  const below = rows.filter(
    ({ number, cells }) =>
      number > header.number && cells.some((cell, place) => cell !== header.cells[place]),
  );
  // A section's title says nothing of the column that it happens to be in.
  const full = below.filter(({ cells }) => cells.filter((cell) => cell.trim()).length > 1);
  return header.cells.map((cell, place) => ({
    heading: readHeading(cell, currency),
    cells: (full.length > 0 ? full : below).flatMap(({ cells }) => cells[place]?.trim() || []),
  }));
}

/** A title such as "Precios en CUP" speaks for the headings that name no currency. */
function otherCurrencyOfTitles(titles: string[], samples: Sample[], currency: string): string | undefined {
  const named = titles.flatMap(currenciesOfLine);
  const isSaidByRow = named.includes(currency) && samples.some((sample) => currencies(sample, samples));
  return isSaidByRow ? undefined : named.find((code) => code !== currency);
}

function problemOf(columns: Header["columns"], { hasHeadings, foreignPrice }: Layout): Remark | undefined {
  const read = columns.filter((column) => column !== undefined);
  if (!read.some((column) => IDENTIFIERS.includes(column)))
    return { cause: hasHeadings ? columnMessages.noIdentifier : columnMessages.noHeadings };
  return read.length < 2 ? (foreignPrice ?? { cause: columnMessages.onlyIdentifiers }) : undefined;
}

/** Settles what each column is: by what is chosen now, then by what is remembered, then by its heading and cells. */
export function understandHeader(
  { row, hasHeadings }: FoundHeader,
  rows: SheetRow[],
  currency: string,
  { remembered, map = [], keepsDescription = false, hidesCosts = false, sheetName = "" }: ColumnOptions,
): Header {
  const samples = samplesOf(row, rows, currency);
  const format = formatOf(samples);
  const key = headerKey(row, currency);
  // "Tasa" or "Aceptamos" may be in one cell, and its currency in the next.
  const titles = rows.flatMap(({ number, cells }) =>
    number < row.number ? cells.filter(Boolean).join(" ") : [],
  );
  const titled = otherCurrencyOfTitles([sheetName, ...titles], samples, currency);
  const described = samples.map(({ heading, cells }, place) => ({
    place,
    heading: excerpt(heading.text) || letterOf(place),
    samples: [...new Set(cells)].slice(0, SHOWN_SAMPLES).map((cell) => excerpt(cell, 0, SAMPLE_LENGTH)),
    otherCurrency: heading.currency === currency ? undefined : (heading.currency ?? titled),
  }));
  const choosable = IMPORT_COLUMNS.filter(
    (column) => format.choosable[column] && !(hidesCosts && column === "cost"),
  );
  const { program } = format;

  const { placed, fault: misplaced } = placeChoices(
    map,
    samples.map(({ heading }, place) => heading.text || letterOf(place)),
  );
  const fault =
    misplaced ?? faultIn(placed, { columns: described, choosable, program, hidesCosts }, currency);
  const wanted = fault ? [] : placed;
  const choices = withChoices(remembered?.get(key) ?? {}, wanted);
  const { columns, reasons, doubt, foreignPrice } = assignColumns(
    format,
    samples,
    { choices, keepsDescription, hidesCosts, otherCurrencies: described.map((use) => use.otherCurrency) },
    currency,
  );

  const uses: ColumnUse[] = [];
  const unread: Remark[] = [];
  for (const use of described) {
    const { place } = use;
    const sample = samples[place];
    if (!sample || (!sample.heading.text && sample.cells.length === 0)) continue;
    const column = columns[place];
    const meanings = format.meaningsOf(sample, samples);
    const isExact = meanings.some((meaning) => meaning.column === column && meaning.rank === EXACT);
    const isChosenNow = wanted.some((choice) => choice.place === place);
    const isPassedOver = !column && choices[place] !== "ignore";
    const isSecret =
      reasons.get(place) === columnMessages.costIsOwners || (!column && SECRET.test(sample.heading.folded));
    uses.push({
      ...use,
      samples: hidesCosts && isSecret ? [] : use.samples,
      takenFor: column ? (choosable.find((name) => format.choosable[name] === column) ?? "auto") : "ignore",
      origin: choices[place] ? (isChosenNow ? "choice" : "memory") : isExact ? "heading" : "guess",
      isMissed:
        isPassedOver && sample.cells.length > 0 && amounts(sample, samples) && !isCounter(sample.cells),
      mayBePrice:
        isPassedOver &&
        meanings.every((meaning) => meaning.column === "price") &&
        mayBePrice(sample, samples, program !== undefined),
    });
    if (isPassedOver && sample.heading.text)
      unread.push({ column: sample.heading.text, cause: reasons.get(place) ?? columnMessages.unknown });
  }
  const layout = {
    key,
    hasHeadings,
    program,
    choosable,
    columns: uses,
    choices,
    keepsDescription,
    hidesCosts,
    foreignPrice,
  };
  return {
    row,
    format,
    currency,
    columns,
    layout,
    unread,
    isMisaddressed: misplaced !== undefined,
    problem: fault ?? doubt ?? problemOf(columns, layout),
  };
}
