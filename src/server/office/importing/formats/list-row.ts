import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { fold, uniqueSlug } from "#domain/text/text.ts";
import { readOffered, repeatsPrice, withSize } from "../cells/list-cells.ts";
import type { NumberStyle } from "../cells/numbers.ts";
import { meansNoCode, readDescription, readSku, readTitle } from "../cells/values.ts";
import { keyOf, readHeading } from "../columns/heading.ts";
import { isExportHeading, ownColumnOf } from "../columns/own-columns.ts";
import { HIDING } from "../columns/vocabulary.ts";
import type { ProductDraft } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";
import type { SheetRow } from "../rows/csv.ts";
import type { StockHabits } from "./goods-cells.ts";
import { goodsReader, isMarked } from "./goods-cells.ts";
import { sizeAndTraitsReader } from "./size-cells.ts";
import type { Table } from "./table.ts";

type ListTable = Table<string>;

interface Habits extends StockHabits {
  /** For a row that takes its name from another. */
  nameOf?(row: SheetRow): string | undefined;
}

const HIDING_KEYS = HIDING.split(",").map(keyOf);
/** In the store's own files, an empty cell clears these. */
const CLEARABLE = [
  "category",
  "subcategory",
  "stock",
  "images",
  "short_description",
  "full_description",
  "step",
  "parts",
  "family",
  "options",
  "tiers",
  "max_per_order",
];

function readSlug(cell: string): string {
  const slug = readTitle(cell);
  return /^(?!\d+$)[a-z0-9]+(-[a-z0-9]+)*$/.test(slug) ? slug : slug && uniqueSlug(slug, new Set());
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
export function readListRow(table: ListTable, given: Habits = {}): (row: SheetRow) => ProductDraft {
  const isForeign = (column: string): boolean => {
    const heading = table.heading(column);
    return heading !== undefined && ownColumnOf(fold(heading)) !== column;
  };
  // Other lists have a "Familia" and a "Unidad" too, and costs under any heading.
  const isOwnFile =
    table.headings.every((heading) => heading === table.heading("cost") || isExportHeading(fold(heading))) &&
    !isForeign("sku") &&
    !isForeign("category") &&
    !table.heading("trait") &&
    (!table.heading("unit") || isMarked(table));
  const isFilled = (column: string): boolean => table.rows.some((row) => table.cell(row, column));
  // Someone else's list leaves empty what it does not track, which is no reason to erase it.
  const clears = new Set(CLEARABLE.filter((column) => isOwnFile || (!isForeign(column) && isFilled(column))));
  if (isOwnFile) clears.add("cost");
  const habits = { ...given, clears, isOwnFile, hasLooseStock: given.hasLooseStock || !isOwnFile };
  const readGoods = goodsReader(table, habits);
  const [hasForeignSku, hasForeignSale] = [isForeign("sku"), isForeign("sale_price")];
  const hasBarcodesAsSku = /barra|bar ?code|\b(ean|upc|gtin)/.test(fold(table.heading("sku") ?? ""));
  const barcodeColumn = hasBarcodesAsSku && !table.heading("barcode") ? "sku" : "barcode";
  const isHiding = HIDING_KEYS.includes(readHeading(table.heading("published") ?? "", "").bareKey);
  const whenUnmarked =
    (isHiding && isFilled("published")) || (isForeign("published") && isTicked(table) ? false : undefined);
  const readSizeAndTraits = sizeAndTraitsReader(table);

  return (row) => {
    const read = <Value>(
      column: string,
      parse: (cell: string, style: NumberStyle) => Value,
    ): Value | undefined => table.read(row, column, parse);
    const readText = (column: string, parse: (cell: string) => string): string | undefined =>
      clears.has(column) ? read(column, parse) : read(column, parse) || undefined;
    const pictures = table.readPictures(row, "images");
    const bareName = (habits.nameOf ? habits.nameOf(row) : read("name", readTitle)) || undefined;
    const { size, traits } = readSizeAndTraits(row);
    const name = bareName && size ? withSize(bareName, size) : bareName;
    if (name !== bareName && name && name.length > MAX_TITLE_LENGTH)
      table.refuse(row, "name", cellMessages.tooLong(MAX_TITLE_LENGTH));
    return {
      row: row.number,
      sku: read("sku", (cell) => (meansNoCode(cell) ? "" : readSku(cell))) || undefined,
      barcode: table.readBarcode(row, barcodeColumn),
      slug: read("slug", readSlug) || undefined,
      name: { es: name, en: read("name_en", readTitle) },
      traits,
      earlier: { name: name === bareName ? undefined : bareName, lackedSku: hasForeignSku },
      category: { es: readText("category", readTitle), en: read("category_en", readTitle) },
      subcategory: { es: readText("subcategory", readTitle), en: read("subcategory_en", readTitle) },
      ...(hasForeignSale ? readListPrices(table, row) : table.readPrices(row)),
      ...readGoods(row, [name, ...traits].join(" ")),
      // Unchecked: a stamp that was spoiled counts as none, and must not cost its row.
      stamp: table.cell(row, "stock_stamp")?.toLowerCase(),
      isFree: table.readFree(row),
      shortDescription: {
        es: readText("short_description", readDescription),
        en: read("short_description_en", readDescription),
      },
      fullDescription: {
        es: readText("full_description", readDescription),
        en: read("full_description_en", readDescription),
      },
      pictures: pictures?.length || clears.has("images") ? pictures : undefined,
      isPublished: read("published", (cell) => (cell ? readOffered(cell, isHiding) : whenUnmarked)),
      isRefused: table.isRefused(row),
    };
  };
}
