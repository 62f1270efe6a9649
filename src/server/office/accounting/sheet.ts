import type { Fraction } from "#domain/money/money.ts";
import { roundToStep } from "#domain/money/money.ts";
import type { Language } from "#domain/text/language.ts";
import type { Cell, CellKind, Sheet } from "#server/platform/workbook.ts";

/** What the accountant's sheets are made of, in a workbook or a CSV file. */

export type Column<Row> = [
  es: string,
  en: string,
  kind: CellKind,
  cell: (row: Row, language: Language) => Cell | undefined,
  width?: number,
];

const LEAST_WIDTH = 12;
const RATE_PLACES = 1_000_000;

export function inUnits(amount: number | null | undefined): number | null {
  return typeof amount === "number" ? amount / 100 : null;
}

/** To six places. Values are worked out with the exact rate. */
export function shownRate(rate: Fraction | null): number | null {
  return rate && roundToStep([rate[0] * BigInt(RATE_PLACES), rate[1]], 1) / RATE_PLACES;
}

export function sheetOf<Row>(
  name: string,
  columns: Column<Row>[],
  rows: AsyncIterable<Row[]>,
  language: Language,
): Sheet {
  async function* batches(): AsyncGenerator<Cell[][]> {
    for await (const batch of rows)
      yield batch.map((row) => columns.map(([, , , cell]) => cell(row, language) ?? null));
  }
  return {
    name,
    columns: columns.map(([es, en, kind, , width = LEAST_WIDTH]) => {
      const heading = { es, en }[language];
      return { heading, kind, width: Math.max(width, heading.length + 2) };
    }),
    batches: batches(),
  };
}
