import { createHash } from "node:crypto";
import { nameKey } from "#domain/text/text.ts";
import type { HeadingChoice } from "../columns/choices.ts";
import { isAmount } from "../columns/evidence.ts";
import { letterOf, readHeading } from "../columns/heading.ts";
import type { Choices } from "../common/layout.ts";
import { isKnownHeading } from "../formats/all.ts";
import type { SheetRow } from "../rows/csv.ts";

export interface ColumnOptions {
  /** What was chosen before, by the header's key. */
  remembered?: Map<string, Choices>;
  /** What is chosen now. */
  map?: HeadingChoice[];
  /** A description is never guessed to be the name. Unless it is given, the store's products decide. */
  keepsDescription?: boolean;
  /** For staff, who may neither see a cost nor set one. */
  hidesCosts?: boolean;
  /** A sheet's name titles the list, as a line above the header does. */
  sheetName?: string;
}

export interface FoundHeader {
  /** For a list with no headings, a row of letters that is above its first. */
  row: SheetRow;
  hasHeadings: boolean;
  /** The higher, the likelier that the rows were split as the file meant. */
  score: number;
}

/** Enough to know a header by, and few enough that a very wide sheet holds up no request. */
const MAX_WEIGHED_CELLS = 100;

const filledCells = ({ cells }: SheetRow): string[] => cells.filter((cell) => cell.trim() !== "");

/** A choice of price holds only while the store's currency does. */
export function headerKey({ cells }: SheetRow, currency: string): string {
  const headings = cells.map((cell) => nameKey(cell.trim())).join("\n");
  return createHash("sha256").update(`${currency}\n${headings.trimEnd()}`).digest("hex").slice(0, 32);
}

/** Of a sheet's first rows, the one that names most columns, or else the first of its table. */
export function findHeader(
  rows: SheetRow[],
  currency: string,
  { remembered, map = [] }: ColumnOptions,
): FoundHeader | undefined {
  // A column's letter could be any cell.
  const mapped = new Set(map.map(({ heading }) => nameKey(heading)).filter(({ length }) => length > 2));
  const wide = rows.filter((row) => filledCells(row).length >= 2);
  let best: FoundHeader | undefined;
  for (const row of wide) {
    const cells = filledCells(row).slice(0, MAX_WEIGHED_CELLS);
    const texts = [...new Set(cells)].filter((cell) => !isAmount(cell.trim()));
    const known = texts.filter(
      (cell) => (mapped.size > 0 && mapped.has(nameKey(cell))) || isKnownHeading(readHeading(cell, currency)),
    );
    const isRemembered = remembered?.size && remembered.has(headerKey(row, currency));
    // A product's row can have a word or two that headings use, but it has figures as well.
    const figures = cells.filter((cell) => isAmount(cell.trim())).length;
    const score = isRemembered ? cells.length + 2 : known.length - (figures > 0 ? 0.5 : 0);
    const isEnough = score >= 2 || (known.length >= 2 && row === wide[0]);
    if (isEnough && score > (best?.score ?? 0)) best = { row, hasHeadings: true, score };
  }
  return best ?? firstOfTable(wide, currency);
}

function firstOfTable(rows: SheetRow[], currency: string): FoundHeader | undefined {
  const widths = rows.map((row) => filledCells(row).length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  const row = rows.find((_, index) => (widths[index] ?? 0) * 4 >= usual * 3);
  if (!row) return undefined;
  // Split at its decimal commas, a list still has its real separators inside the cells.
  const whole = rows.filter(({ cells }) => !cells.some((cell) => /[;\t|]/.test(cell))).length;
  const score = (whole + 1) / 1000;
  const cells = row.cells.map((cell) => cell.trim());
  const hasHeadings = !cells.some(isAmount) || isKnownHeading(readHeading(cells[0] ?? "", currency));
  if (hasHeadings) return { row, hasHeadings, score };
  const length = Math.max(...rows.map((other) => other.cells.length));
  const letters = Array.from({ length }, (_, place) => letterOf(place));
  return { row: { number: row.number - 1, cells: letters }, hasHeadings, score };
}
