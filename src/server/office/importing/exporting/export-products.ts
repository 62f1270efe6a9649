import { buffer } from "node:stream/consumers";
import { ONE } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import type { Language } from "#domain/text/language.ts";
import { loadProducts } from "#server/catalog/products/load-products.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { toCsv } from "#server/platform/csv.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type CellKind, type Sheet, streamWorkbook } from "#server/platform/workbook.ts";
import { OWN_COLUMN_NAMES, type OwnColumn, spanishHeading } from "../columns/own-columns.ts";
import { inBatches } from "../common/pace.ts";
import { cellsOf } from "../planning/product-cells.ts";
import { loadCategories } from "../planning/stored-catalog.ts";
import { loadEditions, rememberExported } from "../stock/known-cells.ts";
import { stampOf } from "../stock/stamp.ts";

export interface ExportOptions {
  /** The headings' language. */
  language?: Language;
  /** The headings alone, to fill in. */
  isTemplate?: boolean;
  /** For staff. */
  hidesCosts?: boolean;
}

const NUMBERS: Partial<Record<OwnColumn, CellKind>> = {
  price: "price",
  sale_price: "price",
  stock: "number",
  step: "number",
  max_per_order: "number",
  cost: "price",
};

/** Every product, published or not. The stock that it hands out is remembered. */
async function productSheet(
  { db, now }: Services,
  { isTemplate, language, hidesCosts }: ExportOptions,
): Promise<Sheet> {
  const products = isTemplate ? [] : await loadProducts(db);
  const categories = new Map((await loadCategories(db)).map((category) => [category.id, category]));
  const editions = await loadEditions(db);
  await rememberExported(db, products, now());

  // A template has every column, so that the merchant finds them.
  const isUsed = (uses: (product: ProductRow) => unknown): boolean => isTemplate || products.some(uses);
  // A unit and a family are known for the store's own by the column that goes with each.
  const hasUnits = isUsed(({ unit, step }) => unit !== "each" || step !== ONE);
  const hasFamilies = isUsed(({ family }) => family);
  const hasCosts = !hidesCosts && isUsed(({ cost }) => cost !== null);
  const hasSubcategories = isUsed(({ categoryId }) => categories.get(categoryId ?? 0)?.parentId);
  const isNeeded: Partial<Record<OwnColumn, boolean>> = {
    subcategory: hasSubcategories,
    subcategory_en: hasSubcategories,
    free: products.some(({ isFree }) => isFree),
    unit: hasUnits,
    step: hasUnits,
    parts: isUsed(isCombo),
    family: hasFamilies,
    options: hasFamilies,
    tiers: isUsed(({ tiers }) => tiers.length),
    max_per_order: isUsed(({ maxPerOrder }) => maxPerOrder),
    cost: hasCosts,
    barcode: isUsed(({ barcode }) => barcode),
    stock_stamp: !isTemplate,
  };
  const written = OWN_COLUMN_NAMES.filter((column) => isNeeded[column] ?? true);
  const byId = new Map(products.map((product) => [product.id, product]));
  function rowOf(product: ProductRow): string[] {
    const stamp = stampOf(product, editions.get(product.id) ?? 0, hasCosts);
    const cells = cellsOf(product, categories, (id) => byId.get(id), stamp);
    if (language === "es" && product.unit === "each") cells.unit = "unidad";
    return written.map((column) => cells[column]);
  }
  async function* batches(): AsyncGenerator<string[][]> {
    for await (const batch of inBatches(products)) yield batch.map(rowOf);
  }
  const columns = written.map((column) => ({
    heading: language === "es" ? spanishHeading(column) : column,
    kind: NUMBERS[column] ?? "text",
    width: /name|description|stamp|parts|options|tiers/.test(column) ? 36 : 16,
  }));
  return { name: "Productos", columns, batches: batches() };
}

/** The store's own CSV. */
export async function exportProducts(services: Services, options: ExportOptions = {}): Promise<string> {
  const { columns, batches } = await productSheet(services, options);
  let text = toCsv([columns.map(({ heading }) => heading)]);
  for await (const batch of batches) text += toCsv(batch);
  return text;
}

export async function exportWorkbook(services: Services, options: ExportOptions = {}): Promise<Buffer> {
  return buffer(streamWorkbook([await productSheet(services, options)]));
}
