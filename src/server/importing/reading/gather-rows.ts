import { fold } from "#domain/text.ts";
import { type Remark, UnreadableFile } from "../draft.ts";
import { CELL_WEIGHT, MAX_IMPORT_ROWS, MAX_ROWS_ABOVE_HEADER, MAX_TEXT_WEIGHT } from "../limits.ts";
import { cellMessages, fileMessages } from "../messages.ts";
import type { SheetRow } from "./csv.ts";
import type { Format, Sheet } from "./table.ts";

export interface Header {
  row: SheetRow;
  format: Format;
  /** The column that each of its cells names, if the format has it. */
  columns: (string | undefined)[];
}

export interface Gathered extends Omit<Sheet, "style" | "watch"> {
  format: Format;
  /** How many rows are under the header, good or not. */
  count: number;
}

/** The word "Total" and sums. */
function isTotal({ cells }: SheetRow): boolean {
  const words = cells.map(fold).filter((cell) => /\p{L}/u.test(cell));
  return words.length === 1 && /^total(es| general)?$/.test(words[0] ?? "");
}

/** A separator typed inside a value shifts every later cell, so nothing in such a row can be trusted. */
function shiftIn({ number, cells, kinds }: SheetRow, { row, columns }: Header): Remark | undefined {
  // In a workbook nothing shifts: a cell past the header is a note in the margin.
  if (kinds) return undefined;
  const width = row.cells.findLastIndex((heading) => heading.trim() !== "") + 1;
  const extra = cells.slice(width).find((cell) => cell.trim() !== "");
  // 12,50 with no quotes can push nothing but an empty cell past the header.
  const place = columns.indexOf("price");
  const price = place < 0 ? "" : cells.slice(place, place + 2).join(",");
  const isPriceSplit =
    cells.length > row.cells.length && /^[^,]*\d,\d{1,3}(\.\d+)?$/.test(price) && !/\.\d\d?,/.test(price);
  if (extra === undefined && !isPriceSplit) return undefined;
  const where = isPriceSplit ? { column: row.cells[place]?.trim(), value: price } : { value: extra };
  return { row: number, ...where, cause: cellMessages.extraCells };
}

/**
 * Takes a sheet's rows as they are read, finds the header among the first, and keeps only the cells under known
 * headings. A file can have fifty million others, which would not fit in memory.
 */
export class RowGatherer {
  readonly #findHeader: (rows: SheetRow[]) => Header | undefined;
  #first: SheetRow[] | undefined = [];
  #found: { header: Header; sheet: Gathered } | undefined;
  /** It waits whole for the next, since the last row may be one of totals. */
  #latest: SheetRow | undefined;
  #weight = 0;

  constructor(findHeader: (rows: SheetRow[]) => Header | undefined) {
    this.#findHeader = findHeader;
  }

  add(row: SheetRow): void {
    if (!this.#first) this.#take(row);
    else if (this.#first.push(row) > MAX_ROWS_ABOVE_HEADER) this.#chooseHeader();
  }

  /** Undefined for a sheet with no header. */
  finish(): Gathered | undefined {
    this.#chooseHeader();
    const sheet = this.#found?.sheet;
    const last = this.#latest;
    if (last && isTotal(last)) sheet?.skipped.push({ row: last.number, cause: fileMessages.totalRow });
    else this.#keepLatest();
    return sheet;
  }

  #chooseHeader(): void {
    const rows = this.#first ?? [];
    this.#first = undefined;
    const header = this.#findHeader(rows);
    if (!header) return;
    const { row, format, columns } = header;
    const places = columns.flatMap((column, place) => (column ? [place] : []));
    const sheet = { format, header: row, places, rows: [], count: 0, skipped: [], refusals: [] };
    this.#found = { header, sheet };
    for (const later of rows.slice(rows.indexOf(row) + 1)) this.#take(later);
  }

  #take(row: SheetRow): void {
    const sheet = this.#found?.sheet;
    // Lists pasted one under another repeat their header.
    if (!sheet || sheet.header.cells.every((cell, place) => cell === row.cells[place])) return;
    if (++sheet.count > MAX_IMPORT_ROWS) throw new UnreadableFile(fileMessages.tooManyRows);
    this.#keepLatest();
    this.#latest = row;
  }

  #keepLatest(): void {
    const row = this.#latest;
    if (!row || !this.#found) return;
    const { header, sheet } = this.#found;
    const shift = shiftIn(row, header);
    if (shift) {
      sheet.refusals.push(shift);
      return;
    }
    const cells = sheet.places.map((place) => row.cells[place] ?? "");
    for (const cell of cells) this.#weight += CELL_WEIGHT + cell.length;
    if (this.#weight > MAX_TEXT_WEIGHT) throw new UnreadableFile(fileMessages.tooMuchText);
    const kinds = row.kinds && sheet.places.map((place) => row.kinds?.[place]);
    sheet.rows.push({ number: row.number, cells, kinds });
  }
}
