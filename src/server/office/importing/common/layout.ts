import type { ColumnChoice, ImportColumn } from "#domain/catalog/imports.ts";
import type { Localized } from "#domain/text/language.ts";

/** What the merchant said of a header's columns, by their place in it. The rest are guessed. */
export type Choices = Record<number, ImportColumn | "ignore">;

export interface ColumnUse {
  /** From 0. */
  place: number;
  /** A column with none goes by its letter. */
  heading: string;
  samples: string[];
  takenFor: ColumnChoice;
  origin: "heading" | "guess" | "choice" | "memory";
  /** The currency that its heading or the list's title names, if that is not the store's. */
  otherCurrency?: string;
  /** The column holds figures and is not read, though nobody said to leave it out. */
  isMissed?: boolean;
  /** The column is not read, and its figures could be prices. */
  mayBePrice?: boolean;
}

/** How a file's columns were read. */
export interface Layout {
  /** Equal for the files that have this header. */
  key: string;
  /** Without headings, one list cannot be told from another, so nothing is remembered. */
  hasHeadings: boolean;
  /** The program that exported the file, if it is a known one. */
  program?: string;
  /** What a column of this format can be taken for. */
  choosable: ImportColumn[];
  columns: ColumnUse[];
  choices: Choices;
  keepsDescription: boolean;
  /** The file was read for staff, so no cost was. */
  hidesCosts?: boolean;
  /** A column of prices that was left out for its currency. */
  foreignPrice?: { column: string; cause: Localized };
}

export function headingFor(layout: Layout | undefined, column: ImportColumn): ColumnUse | undefined {
  return layout?.columns.find(({ takenFor }) => takenFor === column);
}
