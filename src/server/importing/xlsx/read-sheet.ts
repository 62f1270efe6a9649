import { UnreadableFile } from "../draft.ts";
import { MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS, MAX_ROWS_ABOVE_HEADER, MAX_UNPACKED_BYTES } from "../limits.ts";
import { fileMessages } from "../messages.ts";
import type { Watcher } from "../pace.ts";
import type { CellKind, SheetRow } from "../reading/csv.ts";
import type { Archive, Attributes } from "./archive.ts";
import { type NumberFormat, numberAsText, placeOf, unescapeText, withoutMidnight } from "./cells.ts";
import { workbookMessages } from "./messages.ts";

interface Book {
  strings: string[];
  formats: NumberFormat[];
  epoch: number;
}

interface Collector {
  open(tag: string): void;
  text(text: string): void;
  close(tag: string): void;
  take(): string;
}

/** Gathers a value, or the runs of a rich text without their phonetic hints. */
export function textCollector(): Collector {
  let gathered = "";
  let isInText = false;
  let isInHint = false;
  const mark = (tag: string, isOpen: boolean): void => {
    if (tag === "t" || tag === "v") isInText = isOpen;
    if (tag === "rPh") isInHint = isOpen;
  };
  return {
    open: (tag) => mark(tag, true),
    close: (tag) => mark(tag, false),
    text(text) {
      if (isInText && !isInHint) gathered += text;
    },
    take() {
      const text = gathered;
      gathered = "";
      return text;
    },
  };
}

function readCell({ t, s }: Attributes, stored: string, isFormula: boolean, book: Book): [string, CellKind?] {
  // A formula's value is the one that the spreadsheet saved with it. Only a text can be empty.
  if (isFormula && stored === "" && t !== "str") return ["=", "uncalculated"];
  if (t === "s") return [stored && (book.strings[Number(stored)] ?? "#REF!")];
  if (t === "e") return [stored, "error"];
  if (t === "d") return [withoutMidnight(stored)];
  if (t && t !== "n") return [unescapeText(stored)];
  return [numberAsText(stored, book.formats[Number(s ?? 0)], book.epoch), "number"];
}

/** What an empty cell costs in memory, in bytes. */
const CELL_WEIGHT = 8;

/** The rows that are not empty. */
export async function readSheet(
  archive: Archive,
  path: string,
  book: Book,
  watch?: Watcher,
): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  const collector = textCollector();
  let row: Required<SheetRow> = { number: 0, cells: [], kinds: [] };
  let cell = { attributes: {} as Attributes, place: -1, isFormula: false };
  // Many cells can share one long text, so the parts' sizes do not bound this.
  let weight = 0;

  function keepCell(): void {
    const [text, kind] = readCell(cell.attributes, collector.take(), cell.isFormula, book);
    if (text.trim() === "") return;
    if (cell.place >= MAX_IMPORT_COLUMNS)
      throw new UnreadableFile(fileMessages.rowTooLarge, { row: row.number });
    weight += text.length + CELL_WEIGHT * Math.max(1, cell.place - row.cells.length);
    if (weight > MAX_UNPACKED_BYTES) throw new UnreadableFile(workbookMessages.tooLarge);
    while (row.cells.length < cell.place) row.cells.push("");
    row.cells[cell.place] = text;
    if (kind) row.kinds[cell.place] = kind;
  }

  function open(tag: string, attributes: Attributes): void {
    if (tag === "row") {
      const stated = /^\d{1,7}$/.test(attributes.r ?? "") ? Number(attributes.r) : 0;
      row = { number: Math.max(stated, row.number + 1), cells: [], kinds: [] };
      cell.place = -1;
    } else if (tag === "c") {
      cell = { attributes, place: Math.max(placeOf(attributes.r ?? ""), cell.place + 1), isFormula: false };
    } else if (tag === "f") cell.isFormula = true;
    else collector.open(tag);
  }

  function close(tag: string): void {
    if (tag === "c") keepCell();
    else if (tag !== "row") collector.close(tag);
    else if (row.cells.length > 0 && rows.push(row) > MAX_IMPORT_ROWS + MAX_ROWS_ABOVE_HEADER + 1) {
      throw new UnreadableFile(fileMessages.tooManyRows);
    }
  }

  await archive.read(path, { open, close, text: collector.text }, watch);
  return rows;
}
