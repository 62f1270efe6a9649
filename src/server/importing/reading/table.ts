import type { Localized } from "#domain/language.ts";
import { fold, hasControlCharacters } from "#domain/text.ts";
import { unguardFormulas } from "../../platform/formula-guard.ts";
import { giveWay } from "../../platform/give-way.ts";
import { BadValue, type ProductDraft, type Reading, type Remark, UnreadableFile } from "../draft.ts";
import { MAX_CELL_LENGTH } from "../limits.ts";
import { cellMessages, fileMessages } from "../messages.ts";
import { paced, type Watcher } from "../pace.ts";
import type { CellKind, SheetRow } from "./csv.ts";
import { type DateOrder, dateOrderOf, readInstant } from "./dates.ts";
import { decimalMarkOf, type NumberStyle, readPrice } from "./numbers.ts";
import { tidyText } from "./values.ts";

/** A header and the rows under it, from whatever kind of file. */
export interface Sheet {
  header: SheetRow;
  rows: SheetRow[];
  style: NumberStyle;
  watch?: Watcher;
}

/** One shop's way of listing products. */
export interface Format {
  /** Which of its columns a folded heading names. */
  columnOf(heading: string): string | undefined;
  /** Whether a header with these folded headings is this format's. */
  recognises(headings: string[]): boolean;
  read(sheet: Sheet): Promise<Reading>;
}

/** Every format calls these columns so. */
type SharedColumn = "sku" | "name" | "price" | "sale_price" | "sale_starts" | "sale_ends";

const SPREADSHEET_ERROR = /^#[¡¿]?(N\/[AD]|REF!|VAL(UE|OR)!|DIV\/0!|NAME\?|NOMBRE\?|NUM!|#{3,})$/;

/** Finds a column by any of its folded spellings. */
export function columnFinder<Column extends string>(
  spellings: Record<Column, string[]>,
): (heading: string) => Column | undefined {
  const entries = Object.entries<string[]>(spellings) as [Column, string[]][];
  const columns = new Map(entries.flatMap(([column, names]) => names.map((name) => [name, column])));
  return (heading) => columns.get(heading);
}

/** The word "Total" and sums. */
function isTotal({ cells }: SheetRow): boolean {
  const words = cells.map(fold).filter((cell) => /\p{L}/u.test(cell));
  return words.length === 1 && /^total(es| general)?$/.test(words[0] ?? "");
}

/** A sheet whose cells are reached by column. A cell that cannot be read becomes a refusal in `reading`. */
export class Table<Column extends string> {
  readonly reading: Reading;
  readonly rows: SheetRow[];
  readonly #header: string[];
  readonly #places = new Map<Column | SharedColumn, number>();
  readonly #refusedRows = new Set<number>();
  #style: NumberStyle;
  #dateOrder: DateOrder | undefined;

  /** Goes through the rows once, to learn how the file writes numbers and dates. */
  static async open<Column extends string>(
    sheet: Sheet,
    columnOf: (heading: string) => Column | undefined,
  ): Promise<Table<Column>> {
    const table = new Table(sheet, columnOf);
    const prices = await table.#typedCells("price", "sale_price");
    table.#style = { ...sheet.style, seenMark: decimalMarkOf(prices) };
    await giveWay();
    table.#dateOrder = dateOrderOf(await table.#typedCells("sale_starts", "sale_ends"));
    return table;
  }

  private constructor({ header, rows, style }: Sheet, columnOf: (heading: string) => Column | undefined) {
    this.#header = header.cells.map((heading) => heading.trim());
    for (const [place, heading] of this.#header.entries()) {
      const column = columnOf(fold(heading));
      if (!column) continue;
      const other = this.heading(column);
      if (other)
        throw new UnreadableFile(fileMessages.repeatedColumn(other), { row: header.number, column: heading });
      this.#places.set(column, place);
    }
    const headings = { sku: this.heading("sku"), name: this.heading("name"), price: this.heading("price") };
    this.reading = { drafts: [], skipped: [], refusals: [], warnings: [], headings };
    const last = rows.at(-1);
    const endsInTotal = last !== undefined && isTotal(last);
    if (endsInTotal) this.reading.skipped.push({ row: last.number, cause: fileMessages.totalRow });
    this.rows = (endsInTotal ? rows.slice(0, -1) : rows).filter((row) => this.#fitsHeader(row));
    this.#style = style;
  }

  heading(column: Column | SharedColumn): string | undefined {
    return this.#header[this.#places.get(column) ?? -1];
  }

  /** Unchecked. Undefined when the file has no such column; a short row's last cells are empty. */
  cell(row: SheetRow, column: Column | SharedColumn): string | undefined {
    const place = this.#places.get(column);
    return place === undefined ? undefined : tidyText(unguardFormulas(row.cells[place] ?? ""));
  }

  /** Undefined when the file has no such column, or the cell is refused. */
  read<Value>(
    row: SheetRow,
    column: Column | SharedColumn,
    parse: (cell: string, style: NumberStyle) => Value,
  ): Value | undefined {
    const cell = this.cell(row, column);
    if (cell === undefined) return undefined;
    try {
      if (cell.length > MAX_CELL_LENGTH) throw new BadValue(cellMessages.tooLong(MAX_CELL_LENGTH));
      if (hasControlCharacters(cell)) throw new BadValue(cellMessages.controlCharacters);
      const kind = this.#kind(row, column);
      if (kind === "uncalculated") throw new BadValue(cellMessages.uncalculated);
      if (kind === "error" || SPREADSHEET_ERROR.test(cell)) throw new BadValue(cellMessages.spreadsheetError);
      return parse(cell, kind === "number" ? { ...this.#style, decimalMark: "." } : this.#style);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.refuse(row, column, error.cause);
      return undefined;
    }
  }

  readPrices(row: SheetRow): Pick<ProductDraft, "price" | "salePrice" | "saleStartsAt" | "saleEndsAt"> {
    const price = (cell: string, style: NumberStyle): number | null => (cell ? readPrice(cell, style) : null);
    const instant = (column: SharedColumn, edge: "start" | "end"): Date | null | undefined =>
      this.read(row, column, (cell) => (cell ? readInstant(cell, edge, this.#dateOrder) : null));
    const prices = {
      price: this.read(row, "price", price) ?? undefined,
      salePrice: this.read(row, "sale_price", price),
      saleStartsAt: instant("sale_starts", "start"),
      saleEndsAt: instant("sale_ends", "end"),
    };
    if (prices.saleStartsAt && prices.saleEndsAt && prices.saleEndsAt <= prices.saleStartsAt) {
      this.refuse(row, "sale_ends", cellMessages.saleEndsFirst);
    }
    return prices;
  }

  remark(row: SheetRow, column: Column | SharedColumn, cause: Localized): Remark {
    return { row: row.number, column: this.heading(column), value: this.cell(row, column), cause };
  }

  refuse(row: SheetRow, column: Column | SharedColumn, cause: Localized): void {
    this.reading.refusals.push(this.remark(row, column, cause));
    this.#refusedRows.add(row.number);
  }

  warnOfUnreadColumns(): void {
    const read = new Set(this.#places.values());
    for (const column of this.#header.filter((heading, place) => heading && !read.has(place))) {
      this.reading.warnings.push({ column, cause: fileMessages.unknownColumn });
    }
  }

  isRefused(row: SheetRow): boolean {
    return this.#refusedRows.has(row.number);
  }

  #kind(row: SheetRow, column: Column | SharedColumn): CellKind | undefined {
    return row.kinds?.[this.#places.get(column) ?? -1];
  }

  /** The distinct texts of these columns. A workbook's own numbers say nothing of how its texts were typed. */
  async #typedCells(...columns: SharedColumn[]): Promise<string[]> {
    const cells = new Set<string>();
    for await (const row of paced(this.rows)) {
      for (const column of columns) if (!this.#kind(row, column)) cells.add(this.cell(row, column) ?? "");
    }
    return [...cells];
  }

  /** A separator typed inside a value shifts every later cell, so nothing in such a row can be trusted. */
  #fitsHeader({ number, cells, kinds }: SheetRow): boolean {
    // In a workbook nothing shifts: a cell past the header is a note in the margin.
    if (kinds) return true;
    const width = this.#header.findLastIndex(Boolean) + 1;
    const extra = cells.slice(width).find((cell) => cell.trim() !== "");
    // 12,50 with no quotes can push nothing but an empty cell past the header.
    const place = this.#places.get("price") ?? cells.length;
    const price = cells.slice(place, place + 2).join(",");
    const isPriceSplit =
      cells.length > this.#header.length &&
      /^[^,]*\d,\d{1,3}(\.\d+)?$/.test(price) &&
      !/\.\d\d?,/.test(price);
    if (extra === undefined && !isPriceSplit) return true;
    const where = isPriceSplit ? { column: this.heading("price"), value: price } : { value: extra };
    this.reading.refusals.push({ row: number, ...where, cause: cellMessages.extraCells });
    return false;
  }
}
