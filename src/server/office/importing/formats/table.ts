import type { ImportColumn } from "#domain/catalog/imports.ts";
import { IMPORT_COLUMNS } from "#domain/catalog/imports.ts";
import { MAX_PRODUCT_PICTURES, MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { hasControlCharacters } from "#domain/text/text.ts";
import { unguardFormulas } from "#server/platform/formula-guard.ts";
import { giveWay } from "#server/platform/give-way.ts";
import { readBarcode } from "../cells/barcode.ts";
import { type DateOrder, dateOrderOf, readInstant } from "../cells/dates.ts";
import { type NumberStyle, readPrice, styleOf } from "../cells/numbers.ts";
import { roundingNoter } from "../cells/rounding-note.ts";
import { amountsOfTiers } from "../cells/tiers.ts";
import { readAddresses, readYesOrNo, tidyText } from "../cells/values.ts";
import type { Sample } from "../columns/evidence.ts";
import { letterOf } from "../columns/heading.ts";
import { columnMessages } from "../columns/messages.ts";
import type { Meaning } from "../columns/vocabulary.ts";
import { BadValue, type ProductDraft, type Reading, type Remark, type Remarks } from "../common/draft.ts";
import type { Layout } from "../common/layout.ts";
import { MAX_CELL_LENGTH } from "../common/limits.ts";
import { cellMessages, goodsMessages } from "../common/messages.ts";
import { paced, type Watcher } from "../common/pace.ts";
import type { CellKind, SheetRow } from "../rows/csv.ts";

/** What was made of a sheet's header. */
export interface Header {
  row: SheetRow;
  format: Format;
  /** The store's currency, which the prices must be in. */
  currency: string;
  /** The format's column at each place, if it is read. */
  columns: (string | undefined)[];
  layout: Layout;
  /** Warnings of the columns that are not read, and were not left out on purpose. */
  unread: Remark[];
  /** Why no row can be read until the merchant chooses columns. */
  problem?: Remark;
  /** The choices name a heading that this header lacks, so they may be meant for another sheet. */
  isMisaddressed: boolean;
}

/** A header and the rows under it, from whatever kind of file. */
export interface Sheet extends Pick<Remarks, "skipped" | "refusals"> {
  header: Header;
  /** The header's places that the rows have a cell for, in the order of those cells. */
  places: number[];
  rows: SheetRow[];
  /** The rows that have only one cell filled, in any column. */
  loneCells: Map<SheetRow, string>;
  style: NumberStyle;
  watch?: Watcher;
  /** The name keys of the store's products and SKUs, less those that a category has too. */
  loadProductKeys?(): Promise<Set<string>>;
}

/** One shop's way of listing products. */
export interface Format {
  /** The program that exports it. */
  program?: string;
  /** Its name for each column that the merchant can choose. It may read others by itself. */
  choosable: Partial<Record<ImportColumn, string>>;
  /** Which of its columns one of the file's may be. */
  meaningsOf(sample: Sample, all: Sample[]): Meaning[];
  recognises(all: Sample[]): boolean;
  read(sheet: Sheet): Promise<Reading>;
}

/** Every format calls these columns so. */
type SharedColumn =
  | "sku"
  | "barcode"
  | "name"
  | "price"
  | "sale_price"
  | "sale_starts"
  | "sale_ends"
  | "free"
  | "tiers"
  | "cost";

const SPREADSHEET_ERROR = /^#[¡¿]?(N\/[AD]|REF!|VAL(UE|OR)!|DIV\/0!|NAME\?|NOMBRE\?|NUM!|#{3,})$/;

/** Finds a column by any of its folded spellings. */
export function columnFinder<Column extends string>(
  spellings: Record<Column, string[]>,
): (heading: string) => Column | undefined {
  const entries = Object.entries<string[]>(spellings) as [Column, string[]][];
  const columns = new Map(entries.flatMap(([column, names]) => names.map((name) => [name, column])));
  return (heading) => columns.get(heading);
}

/** A sheet whose cells are reached by column. A cell that cannot be read becomes a refusal in `reading`. */
export class Table<Column extends string> {
  readonly reading: Reading;
  readonly rows: SheetRow[];
  /** The headings of the cells that the rows have. */
  readonly headings: string[];
  readonly #unread: Remark[];
  readonly #places = new Map<Column | SharedColumn, number>();
  readonly #refusedRows = new Set<number>();
  readonly #noteRounding: ReturnType<typeof roundingNoter>;
  #style: NumberStyle;
  #dateOrder: DateOrder | undefined;

  /** Goes through the rows once, to learn how the file writes numbers and dates. */
  static async open<Column extends string>(sheet: Sheet, isShopExport = false): Promise<Table<Column>> {
    const table = new Table<Column>(sheet);
    const prices = await table.#typedCells("price", "sale_price");
    let seen = styleOf(prices);
    if (!seen.seenMark) {
      const tiers = (await table.#typedCells("tiers")).flatMap(amountsOfTiers);
      seen = styleOf([...prices, ...tiers, ...(await table.#typedCells("cost"))]);
    }
    table.#style = { ...sheet.style, isShopExport, ...seen };
    await giveWay();
    table.#dateOrder = dateOrderOf(await table.#typedCells("sale_starts", "sale_ends"));
    return table;
  }

  private constructor({ header, places, rows, style, skipped, refusals }: Sheet) {
    this.headings = places.map((place) => header.row.cells[place]?.trim() || letterOf(place));
    // An export's unread columns go unmentioned, but not a cost that its reader may expect to be imported.
    const warnings = header.unread.filter(({ cause }) => cause === columnMessages.costIsOwners);
    this.#unread = header.unread.filter((remark) => !warnings.includes(remark));
    for (const [index, place] of places.entries()) {
      const column = header.columns[place] as Column;
      this.#places.set(this.#places.has(column) ? (`${column} ${place}` as Column) : column, index);
    }
    const headings = Object.fromEntries(
      IMPORT_COLUMNS.map((column) => [column, this.heading(column as Column)]),
    );
    this.reading = { drafts: [], skipped, refusals, warnings, headings, layout: header.layout };
    this.rows = rows;
    this.#style = style;
    this.#noteRounding = roundingNoter(this.reading.warnings);
  }

  heading(column: Column | SharedColumn): string | undefined {
    return this.headings[this.#places.get(column) ?? -1];
  }

  /** A copy of the row with that cell empty. */
  without(row: SheetRow, column: Column | SharedColumn): SheetRow {
    return this.#with(row, column, "");
  }

  /** The row, with this text in that cell if it was empty. */
  filled(row: SheetRow, column: Column | SharedColumn, text: string | undefined): SheetRow {
    return text && this.cell(row, column) === "" ? this.#with(row, column, text) : row;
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
      return parse(cell, this.#styleAt(row, column));
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.refuse(row, column, error.cause);
      return undefined;
    }
  }

  /** A price, whose rounding is noted. */
  readAmount(row: SheetRow, cell: string, style: NumberStyle): number {
    const { amount, isRounded } = readPrice(cell, style);
    if (isRounded) this.#noteRounding({ row: row.number, cell, amount });
    return amount;
  }

  /** Other programs write 0 for a cost that they do not know. One that cannot be read does not cost its row. */
  readCost(row: SheetRow): number | undefined {
    const cell = this.cell(row, "cost");
    if (!cell || /^([-–—$ ]+|n\/[ad])$/i.test(cell)) return undefined;
    try {
      return readPrice(cell, this.#styleAt(row, "cost")).amount || undefined;
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.reading.warnings.push(this.remark(row, "cost", goodsMessages.costNotRead(error.cause)));
      return undefined;
    }
  }

  /** One that cannot be read does not cost its row. */
  readBarcode(row: SheetRow, column: "barcode" | "sku" = "barcode"): string | undefined {
    try {
      return readBarcode(this.cell(row, column) ?? "");
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.reading.warnings.push(this.remark(row, column, cellMessages.barcodeNotRead(error.cause)));
      return undefined;
    }
  }

  readPrices(row: SheetRow): Pick<ProductDraft, "price" | "salePrice" | "saleStartsAt" | "saleEndsAt"> {
    const price = (cell: string, style: NumberStyle): number | null =>
      cell ? this.readAmount(row, cell, style) : null;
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

  /** These columns and their repeats, from left to right. Each repeat has a name of its own. */
  repeatsOf(...firsts: Column[]): (Column | SharedColumn)[] {
    return [...this.#places.keys()].filter((name) => firsts.includes(name.split(" ")[0] as Column));
  }

  readPictures(row: SheetRow, first: Column): string[] | undefined {
    const columns = this.repeatsOf(first);
    if (columns.length < 2) return this.read(row, first, readAddresses);
    const addresses = columns.flatMap((column) => this.read(row, column, readAddresses) ?? []);
    return [...new Set(addresses)].slice(0, MAX_PRODUCT_PICTURES);
  }

  readFree(row: SheetRow): boolean | undefined {
    return this.read(row, "free", (cell) => (cell ? readYesOrNo(cell) : undefined));
  }

  /** "Refresco - Cola, Lata". A name that grows too long refuses its row. */
  nameWithOptions(row: SheetRow, base: string, options: string[]): string {
    const name = options.length > 0 ? `${base} - ${options.join(", ")}` : base;
    if (name.length > MAX_TITLE_LENGTH) this.refuse(row, "name", cellMessages.tooLong(MAX_TITLE_LENGTH));
    return name;
  }

  remark(row: SheetRow, column: Column | SharedColumn, cause: Localized): Remark {
    return { row: row.number, column: this.heading(column), value: this.cell(row, column), cause };
  }

  refuse(row: SheetRow, column: Column | SharedColumn, cause: Localized): void {
    this.reading.refusals.push(this.remark(row, column, cause));
    this.#refusedRows.add(row.number);
  }

  warnOfUnreadColumns(): void {
    this.reading.warnings.push(...this.#unread);
  }

  isRefused(row: SheetRow): boolean {
    return this.#refusedRows.has(row.number);
  }

  #with(row: SheetRow, column: Column | SharedColumn, text: string): SheetRow {
    const place = this.#places.get(column);
    return place === undefined ? row : { ...row, cells: row.cells.with(place, text) };
  }

  #styleAt(row: SheetRow, column: Column | SharedColumn): NumberStyle {
    return this.#kind(row, column) === "number" ? { ...this.#style, decimalMark: "." } : this.#style;
  }

  #kind(row: SheetRow, column: Column | SharedColumn): CellKind | undefined {
    return row.kinds?.[this.#places.get(column) ?? -1];
  }

  /** The distinct texts of these columns. A workbook's own numbers say nothing of how its texts were typed. */
  async #typedCells(...columns: SharedColumn[]): Promise<string[]> {
    if (!columns.some((column) => this.#places.has(column))) return [];
    const cells = new Set<string>();
    for await (const row of paced(this.rows)) {
      for (const column of columns) if (!this.#kind(row, column)) cells.add(this.cell(row, column) ?? "");
    }
    return [...cells];
  }
}
