import { UnreadableFile } from "../../common/draft.ts";
import { MAX_CELL_LENGTH, MAX_IMPORT_COLUMNS } from "../../common/limits.ts";
import { fileMessages } from "../../common/messages.ts";
import type { Watcher } from "../../common/pace.ts";
import type { CellKind, RowTaker, SheetRow } from "../csv.ts";
import type { Archive, Attributes } from "./archive.ts";
import { type NumberFormat, numberAsText, placeOf, unescapeText, withoutMidnight } from "./cells.ts";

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

/** Too long for a cell even if each character is escaped in seven, so the rest need not be kept. */
const MAX_STORED_LENGTH = 8 * MAX_CELL_LENGTH;
/** V8 copies a part of a string up to this length, and points into the whole for a longer one. */
const LONGEST_UNSLICED = 12;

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
      if (isInText && !isInHint && gathered.length <= MAX_STORED_LENGTH) gathered += text;
    },
    take() {
      // A copy: the parser's text is a slice, which would keep its whole piece of the XML in memory.
      const text = gathered.length > LONGEST_UNSLICED ? structuredClone(gathered) : gathered;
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

/** Passes on the rows that are not empty. */
export async function readSheet(
  archive: Archive,
  path: string,
  book: Book,
  taker: RowTaker,
  watch?: Watcher,
): Promise<void> {
  const collector = textCollector();
  let row: Required<SheetRow> = { number: 0, cells: [], kinds: [] };
  let cell = { attributes: {} as Attributes, place: -1, isFormula: false };

  function keepCell(): void {
    const [text, kind] = readCell(cell.attributes, collector.take(), cell.isFormula, book);
    if (text.trim() === "") return;
    if (cell.place >= MAX_IMPORT_COLUMNS)
      throw new UnreadableFile(fileMessages.tooManyColumns, { row: row.number });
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
    else if (row.cells.length > 0) taker.add(row);
  }

  await archive.read(path, { open, close, text: collector.text }, watch);
}
