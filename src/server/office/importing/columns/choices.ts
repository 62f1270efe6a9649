import { COLUMN_CHOICES, type ColumnChoice, IMPORT_COLUMNS } from "#domain/catalog/imports.ts";
import type { Localized } from "#domain/text/language.ts";
import { fold, nameKey } from "#domain/text/text.ts";
import { tidyLine } from "../cells/values.ts";
import type { Remark } from "../common/draft.ts";
import type { Choices, Layout } from "../common/layout.ts";
import { letterOf } from "./heading.ts";
import { columnMessages } from "./messages.ts";
import { MONEY, ownColumnOf } from "./own-columns.ts";

/** A choice as `--map` gives it. */
export interface HeadingChoice {
  heading: string;
  column: ColumnChoice;
}

export interface PlaceChoice {
  place: number;
  column: ColumnChoice;
}

const OTHER_NAMES: Record<string, ColumnChoice> = {
  tamano: "size",
  ignorar: "ignore",
  "no leer": "ignore",
  "do not read": "ignore",
  none: "ignore",
  skip: "ignore",
  "": "ignore",
  automatico: "auto",
};

/** Finds a choice by its English or Spanish name. */
export function choiceNamed(name: string): ColumnChoice | undefined {
  const folded = fold(name);
  return (
    COLUMN_CHOICES.find((choice) => fold(choice) === folded) ??
    ownColumnOf(folded) ??
    new Map(Object.entries(OTHER_NAMES)).get(folded)
  );
}

/** Where the header has each heading: as typed, or else in any case and accents, or else by its letter. */
export function placeChoices(
  wanted: HeadingChoice[],
  headings: string[],
): { placed: PlaceChoice[]; fault?: Remark } {
  const letters = headings.map((_, place) => letterOf(place));
  const placed: PlaceChoice[] = [];
  for (const { heading, column } of wanted) {
    const placesBy = (texts: string[], keyOf: (text: string) => string): number[] =>
      texts.flatMap((text, place) => (keyOf(text) === keyOf(heading) ? [place] : []));
    const found = [placesBy(headings, tidyLine), placesBy(headings, nameKey), placesBy(letters, fold)];
    const places = found.find(({ length }) => length > 0) ?? [];
    const [place] = places;
    if (place === undefined)
      return { placed, fault: { cause: columnMessages.noSuchHeading(heading, headings) } };
    if (places.length > 1)
      return {
        placed,
        fault: { column: heading, cause: columnMessages.repeatedHeading(places.map(letterOf)) },
      };
    placed.push({ place, column });
  }
  return { placed };
}

/** Only pictures can come from several columns. */
function isSingle(column: ColumnChoice): boolean {
  return column !== "images" && IMPORT_COLUMNS.some((known) => known === column);
}

/** The first of these choices that cannot be, and why. */
export function faultIn(
  wanted: PlaceChoice[],
  {
    columns,
    choosable,
    program = "",
    hidesCosts,
  }: Pick<Layout, "choosable" | "program" | "hidesCosts"> & {
    columns: Pick<Layout["columns"][number], "place" | "heading" | "otherCurrency">[];
  },
  currency: string,
): (Remark & { place: number }) | undefined {
  const byPlace = new Map(columns.map((use) => [use.place, use]));
  const causeOf = ({ place, column }: PlaceChoice, earlier: PlaceChoice[]): Localized | undefined => {
    const use = byPlace.get(place);
    if (!use) return columnMessages.noSuchPlace;
    if (earlier.some((other) => other.place === place && other.column !== column))
      return columnMessages.chosenTwice;
    if (column === "ignore" || column === "auto") return undefined;
    if (column === "cost" && hidesCosts) return columnMessages.costIsOwners;
    if (!choosable.includes(column)) return columnMessages.notInFormat(program);
    if (use.otherCurrency && MONEY.includes(column))
      return columnMessages.otherCurrency(use.otherCurrency, currency);
    const rival =
      isSingle(column) && earlier.find((other) => other.column === column && other.place !== place);
    return rival ? columnMessages.sameChoice(byPlace.get(rival.place)?.heading ?? "") : undefined;
  };
  for (const [index, choice] of wanted.entries()) {
    const cause = causeOf(choice, wanted.slice(0, index));
    if (cause) return { place: choice.place, column: byPlace.get(choice.place)?.heading, cause };
  }
  return undefined;
}

/** A new choice takes its column from whichever heading had it. */
export function withChoices(earlier: Choices, wanted: PlaceChoice[]): Choices {
  const taken = new Set(wanted.map(({ column }) => column).filter(isSingle));
  const choices: Choices = Object.fromEntries(
    Object.entries(earlier).filter(([, column]) => !taken.has(column)),
  );
  for (const { place, column } of wanted) {
    if (column === "auto") delete choices[place];
    else choices[place] = column;
  }
  return choices;
}
