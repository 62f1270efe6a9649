import { currencyAlone } from "../cells/currency.ts";
import { type Remark, UnreadableFile } from "../common/draft.ts";
import { CELL_WEIGHT, MAX_IMPORT_ROWS, MAX_ROWS_ABOVE_HEADER, MAX_TEXT_WEIGHT } from "../common/limits.ts";
import { cellMessages, fileMessages } from "../common/messages.ts";
import type { Header, Sheet } from "../formats/table.ts";
import type { SheetRow } from "../rows/csv.ts";
import { CurrencyWatch } from "./row-currency.ts";
import { isTotal } from "./totals.ts";

export interface Gathered extends Omit<Sheet, "style" | "watch"> {
  /** How many rows are under the header, good or not. */
  count: number;
}

/** A separator typed inside a value shifts every later cell, so nothing in such a row can be trusted. */
function shiftIn({ number, cells, kinds }: SheetRow, { row, columns }: Header): Remark | undefined {
  // In a workbook nothing shifts: a cell past the header is a note in the margin.
  if (kinds) return undefined;
  const width = row.cells.findLastIndex((heading) => heading.trim() !== "") + 1;
  const place = columns.indexOf("price");
  const isCurrencyNext = place === width - 1 && currencyAlone(cells[width] ?? "") !== undefined;
  const extra = cells.slice(width + Number(isCurrencyNext)).find((cell) => cell.trim() !== "");
  // 12,50 with no quotes can push nothing but an empty cell past the header.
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
  #sheet: Gathered | undefined;
  #currencies: CurrencyWatch | undefined;
  /** The latest row with only one cell, which may be a section's title. */
  #section = "";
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
    const footnote = this.#currencies?.footnote();
    return this.#sheet && footnote ? { ...this.#sheet, rows: [], refusals: [footnote] } : this.#sheet;
  }

  #chooseHeader(): void {
    const rows = this.#first ?? [];
    this.#first = undefined;
    const header = this.#findHeader(rows);
    if (!header) return;
    const places = header.columns.flatMap((column, place) => (column ? [place] : []));
    this.#sheet = { header, places, rows: [], loneCells: new Map(), count: 0, skipped: [], refusals: [] };
    this.#currencies = new CurrencyWatch(header);
    for (const later of rows) if (later.number > header.row.number) this.#take(later);
  }

  #take(row: SheetRow): void {
    const sheet = this.#sheet;
    // Lists pasted one under another repeat their header.
    if (!sheet || sheet.header.row.cells.every((cell, place) => cell === row.cells[place])) return;
    if (++sheet.count > MAX_IMPORT_ROWS) throw new UnreadableFile(fileMessages.tooManyRows);
    if (isTotal(row.cells, this.#section)) {
      sheet.skipped.push({ row: row.number, cause: fileMessages.totalRow });
      this.#currencies?.noteTotal(row);
    } else if (!sheet.header.problem) this.#keep(row, sheet);
  }

  #keep(row: SheetRow, sheet: Gathered): void {
    const refusal = this.#currencies?.check(row) ?? shiftIn(row, sheet.header);
    if (refusal) {
      sheet.refusals.push(refusal);
      return;
    }
    const cells = sheet.places.map((place) => row.cells[place] ?? "");
    for (const cell of cells) this.#weight += CELL_WEIGHT + cell.length;
    if (this.#weight > MAX_TEXT_WEIGHT) throw new UnreadableFile(fileMessages.tooMuchText);
    const kinds = row.kinds && sheet.places.map((place) => row.kinds?.[place]);
    const kept = { number: row.number, cells, kinds };
    sheet.rows.push(kept);
    const [lone, other] = row.cells.filter((cell) => cell.trim() !== "");
    if (!lone || other) return;
    sheet.loneCells.set(kept, lone);
    this.#section = lone;
  }
}
