import { MAX_PRODUCT_PICTURES } from "#domain/catalog/product-limits.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fold } from "#domain/text/text.ts";
import { giveWay } from "#server/platform/give-way.ts";
import { foldLevels, levelsOf } from "../cells/category-path.ts";
import { htmlToText } from "../cells/html-to-text.ts";
import { readStockOrOwed } from "../cells/quantities.ts";
import { readAddresses, readDescription, readSku, readTitle, readYesOrNo } from "../cells/values.ts";
import { exactly } from "../columns/vocabulary.ts";
import type { ProductDraft } from "../common/draft.ts";
import { paced } from "../common/pace.ts";
import type { SheetRow } from "../rows/csv.ts";
import { sharedMessages, shopifyMessages } from "./messages.ts";
import { readShopifyStatus, type ShopifyColumn, shopifyColumnOf } from "./shopify-cells.ts";
import { type Format, Table } from "./table.ts";
import { asVariant } from "./variants.ts";

type ShopifyTable = Table<ShopifyColumn>;

const OPTIONS = ["option1", "option2", "option3"] as const;

export const shopifyFormat: Format = {
  program: "Shopify",
  choosable: {
    name: "name",
    price: "price",
    stock: "stock",
    sku: "sku",
    barcode: "barcode",
    category: "type",
    published: "published",
    images: "image",
    full_description: "description",
    free: "free",
    cost: "cost",
  },
  meaningsOf: ({ heading }) => exactly(shopifyColumnOf(heading.folded)),
  recognises: (all) => all.some(({ heading }) => shopifyColumnOf(heading.folded) === "handle"),

  async read(sheet) {
    const table = await Table.open<ShopifyColumn>(sheet, true);
    // A real export has dozens of columns that mean nothing here, and always has prices.
    if (!table.heading("price")) table.warnOfUnreadColumns();
    const families = new Map<string, SheetRow[]>();
    for await (const row of paced(table.rows)) {
      const handle = table.read(row, "handle", readTitle)?.toLowerCase();
      if (handle === "") table.refuse(row, "handle", shopifyMessages.noHandle);
      if (handle && !families.get(handle)?.push(row)) families.set(handle, [row]);
    }
    for await (const [handle, rows] of paced([...families], "reading", sheet.watch)) {
      await readFamily(table, handle, rows);
    }
    table.reading.drafts.sort((a, b) => a.row - b.row);
    return table.reading;
  },
};

/** A product is all the rows of one handle: its variants, and those that only add a picture. */
async function readFamily(table: ShopifyTable, handle: string, rows: SheetRow[]): Promise<void> {
  // Sorting the sheet can move the row with the title down.
  const main = rows.find((row) => table.cell(row, "name")) ?? rows[0];
  if (!main) return;
  const variants = rows.filter((row) =>
    (["price", "sku", "stock", ...OPTIONS] as const).some((column) => table.cell(row, column)),
  );
  const isGiftCard = table.read(main, "gift_card", (cell) => cell !== "" && readYesOrNo(cell));
  if (isGiftCard || variants.length === 0) {
    const cause = isGiftCard ? shopifyMessages.giftCard : sharedMessages.noPrice;
    table.reading.skipped.push({ row: main.number, value: table.cell(main, "name") || handle, cause });
    return;
  }

  const title = table.read(main, "name", readTitle) || undefined;
  const shared = readShared(table, main);
  const gallery = readGallery(table, rows);
  const isMainRefused = table.isRefused(main);
  for (const row of variants) {
    await giveWay();
    const named = OPTIONS.map((column) => ({
      name: table.cell(main, `${column}_name`),
      value: table.read(row, column, readTitle) ?? "",
    })).filter(({ value }) => value && fold(value) !== "default title");
    const options = named.map(({ value }) => value);
    const pictures = [
      ...new Set([...(table.read(row, "variant_image", readAddresses) ?? []), ...(gallery ?? [])]),
    ];
    if (isMainRefused && row !== main) table.refuse(row, "handle", sharedMessages.refusedParent(main.number));
    table.reading.drafts.push({
      ...shared,
      row: row.number,
      // Shopify puts an apostrophe before a code of digits.
      sku: table.read(row, "sku", (cell) => readSku(cell.replace(/^'(?=\d+$)/, ""))) || undefined,
      barcode: table.readBarcode(row),
      foreignId: `shopify:${[handle, ...options].join("/").toLowerCase()}`,
      name: { es: title && table.nameWithOptions(row, title, options) },
      ...(named.length > 0 && asVariant(handle, title, named)),
      cost: table.readCost(row),
      shortDescription: {},
      ...readPrices(table, row),
      isFree: table.readFree(row),
      stock: readCount(table, row),
      pictures: gallery || pictures.length > 0 ? pictures.slice(0, MAX_PRODUCT_PICTURES) : undefined,
      isRefused: table.isRefused(row),
    });
  }
}

/** The root of a long path, such as "Food, Beverages & Tobacco", would hold the whole of a grocery. */
function readTaxonomy(cell: string): string[] {
  const levels = cell === "Uncategorized" ? [] : levelsOf(cell).map(readTitle);
  return levels.length > 2 ? levels.slice(1) : levels;
}

function readShared(
  table: ShopifyTable,
  main: SheetRow,
): Pick<ProductDraft, "fullDescription" | "category" | "subcategory" | "isPublished"> {
  // Without the product's first row, an empty cell says nothing of it.
  if (table.cell(main, "name") === "") return { fullDescription: {}, category: {} };
  const type = table.read(main, "type", (cell) => levelsOf(readTitle(cell)));
  const taxonomy = table.read(main, "taxonomy", readTaxonomy);
  const isActive = table.read(main, "status", readShopifyStatus);
  const isOnline = table.read(main, "published", (cell) => (cell ? readYesOrNo(cell) : undefined));
  return {
    fullDescription: { es: table.read(main, "description", (cell) => readDescription(htmlToText(cell))) },
    ...foldLevels(type?.length ? type : (taxonomy ?? type)),
    isPublished: isActive !== false && (isOnline ?? isActive),
  };
}

function readGallery(table: ShopifyTable, rows: SheetRow[]): string[] | undefined {
  if (!table.heading("image")) return undefined;
  const position = (row: SheetRow): number => Number(table.cell(row, "image_position")) || rows.length;
  const sorted = rows.filter((row) => table.cell(row, "image")).sort((a, b) => position(a) - position(b));
  return sorted.slice(0, MAX_PRODUCT_PICTURES).flatMap((row) => table.readPictures(row, "image") ?? []);
}

/** The price is what is charged. The one to compare it with is the normal price, if it is higher. */
function readPrices(table: ShopifyTable, row: SheetRow): ReturnType<ShopifyTable["readPrices"]> {
  const { price: charged, salePrice: compareAt } = table.readPrices(row);
  if (charged === undefined) return {};
  return compareAt && compareAt > charged
    ? { price: compareAt, salePrice: charged, saleStartsAt: null, saleEndsAt: null }
    : { price: charged, salePrice: compareAt === undefined ? undefined : null };
}

/** Without a tracker the quantity means nothing. A shop with several locations exports none. */
function readCount(table: ShopifyTable, row: SheetRow): Quantity | null | undefined {
  if (table.cell(row, "tracker") === "") return null;
  return table.read(row, "stock", (cell, style) => (cell ? readStockOrOwed(cell, style) : undefined));
}
