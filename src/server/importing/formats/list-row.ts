import { MAX_TITLE_LENGTH } from "#domain/product-limits.ts";
import { fold, uniqueSlug } from "#domain/text.ts";
import { currencyIn, keyOf, readHeading } from "../columns/heading.ts";
import { HIDING } from "../columns/vocabulary.ts";
import { BadValue, type ProductDraft } from "../draft.ts";
import { cellMessages } from "../messages.ts";
import type { SheetRow } from "../reading/csv.ts";
import { type NumberStyle, readStock } from "../reading/numbers.ts";
import type { Table } from "../reading/table.ts";
import { readDescription, readSku, readTitle } from "../reading/values.ts";
import { readLooseStock, readOffered, repeatsPrice, withSize } from "./list-cells.ts";
import { listMessages } from "./messages.ts";
import { ownColumnOf } from "./own-columns.ts";

type ListTable = Table<string>;

interface Habits {
  /** Fractions and negative counts are usual, even under the store's own heading. */
  hasLooseStock?: boolean;
  /** A program wrote the counts, so the mark in 3.000 is a decimal one. */
  isExported?: boolean;
  /** False for a product whose count means nothing. */
  isCounted?(row: SheetRow): boolean;
  /** For a row that takes its name from another. */
  nameOf?(row: SheetRow): string | undefined;
}

const HIDING_KEYS = HIDING.split(",").map(keyOf);

function readSlug(cell: string): string {
  const slug = readTitle(cell);
  return /^(?!\d+$)[a-z0-9]+(-[a-z0-9]+)*$/.test(slug) ? slug : slug && uniqueSlug(slug, new Set());
}

function requireStoreCurrency(cell: string, { currency: { code } }: NumberStyle): void {
  if ((currencyIn(cell) ?? code) !== code) throw new BadValue(cellMessages.otherCurrency(code));
}

function readCount(table: ListTable, row: SheetRow, habits: Habits): number | null | undefined {
  if (table.heading("stock") !== undefined && habits.isCounted?.(row) === false) return null;
  return table.read(row, "stock", (cell, style) => {
    if (cell === "") return null;
    if (!habits.hasLooseStock) return readStock(cell, style);
    const mark = habits.isExported && /^\d+\.\d+$/.test(cell) ? "." : undefined;
    const { stock, isCut } = readLooseStock(cell, { ...style, decimalMark: style.decimalMark ?? mark });
    if (isCut) table.reading.warnings.push(table.remark(row, "stock", listMessages.stockCut(stock)));
    return stock;
  });
}

/** Under other people's headings, a discount that is not below the price is how a row says that it has none. */
function readListPrices(table: ListTable, row: SheetRow): ReturnType<ListTable["readPrices"]> {
  const sale = table.cell(row, "sale_price") ?? "";
  const isNone = /^(-|no|0([.,]0+)?)$/i.test(sale) || repeatsPrice(sale, table.cell(row, "price") ?? "");
  const prices = table.readPrices(isNone ? table.without(row, "sale_price") : row);
  const { price, salePrice } = prices;
  return price && salePrice && salePrice >= price ? { ...prices, salePrice: null } : prices;
}

/** In a column of nothing but ticks, an empty cell is a no. */
function isTicked(table: ListTable): boolean {
  const marks = table.rows.slice(0, 1000).flatMap((row) => table.cell(row, "published") || []);
  return marks.length > 0 && marks.every((cell) => /^(x$|[✓✔✅☑])/i.test(cell));
}

/** Reads the rows of a list in the store's own columns, under whatever headings. */
export function readListRow(table: ListTable, given: Habits): (row: SheetRow) => ProductDraft {
  const isForeign = (column: string): boolean => {
    const heading = table.heading(column);
    return heading !== undefined && ownColumnOf(fold(heading)) !== column;
  };
  const habits = { ...given, hasLooseStock: given.hasLooseStock || isForeign("stock") };
  const [hasForeignSku, hasForeignSale] = [isForeign("sku"), isForeign("sale_price")];
  const isHiding = HIDING_KEYS.includes(readHeading(table.heading("published") ?? "", "").bareKey);
  const whenUnmarked = isHiding || (isForeign("published") && isTicked(table) ? false : undefined);
  const unit = readHeading(table.heading("size") ?? "", "").aside;

  return (row) => {
    const read = <Value>(
      column: string,
      parse: (cell: string, style: NumberStyle) => Value,
    ): Value | undefined => table.read(row, column, parse);
    const bareName = (habits.nameOf ? habits.nameOf(row) : read("name", readTitle)) || undefined;
    const size = read("size", (cell) => readTitle(/^[\d.,]+$/.test(cell) ? `${cell} ${unit}` : cell));
    const name = bareName && size ? withSize(bareName, size) : bareName;
    if (name !== bareName && name && name.length > MAX_TITLE_LENGTH)
      table.refuse(row, "name", cellMessages.tooLong(MAX_TITLE_LENGTH));
    if (table.cell(row, "price")) read("currency", requireStoreCurrency);
    return {
      row: row.number,
      sku: read("sku", readSku) || undefined,
      slug: read("slug", readSlug) || undefined,
      name: { es: name, en: read("name_en", readTitle) },
      earlier: { name: name === bareName ? undefined : bareName, lackedSku: hasForeignSku },
      category: { es: read("category", readTitle), en: read("category_en", readTitle) },
      ...(hasForeignSale ? readListPrices(table, row) : table.readPrices(row)),
      stock: readCount(table, row, habits),
      // Unchecked: a stamp that was spoiled counts as none, and must not cost its row.
      stamp: table.cell(row, "stock_stamp")?.toLowerCase(),
      isFree: table.readFree(row),
      shortDescription: {
        es: read("short_description", readDescription),
        en: read("short_description_en", readDescription),
      },
      fullDescription: {
        es: read("full_description", readDescription),
        en: read("full_description_en", readDescription),
      },
      pictures: table.readPictures(row, "images"),
      isPublished: read("published", (cell) => (cell ? readOffered(cell, isHiding) : whenUnmarked)),
      isRefused: table.isRefused(row),
    };
  };
}
