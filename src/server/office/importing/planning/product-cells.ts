import { branchOf, type CategoriesById } from "#domain/catalog/category-tree.ts";
import { fromThousandths, ONE } from "#domain/catalog/quantity.ts";
import { toDecimal } from "#domain/money/money.ts";
import { addDays, havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import type { NamedCategory } from "#server/catalog/products/categories.ts";
import { asOneLevel } from "../cells/category-path.ts";
import { writeOptions } from "../cells/options.ts";
import type { Codes } from "../cells/parts.ts";
import { writeParts } from "../cells/parts.ts";
import { writeTiers } from "../cells/tiers.ts";
import type { OwnColumn } from "../columns/own-columns.ts";
import { addressOf } from "./picture-addresses.ts";
import type { ProductValues } from "./plan.ts";

/** A product in the store's own columns: what the export writes, and how a preview shows a change. */
export function cellsOf(
  product: ProductValues,
  categories: CategoriesById<NamedCategory>,
  codesOf: Codes,
  stamp = "",
): Record<OwnColumn, string> {
  const [category, subcategory] = branchOf(product.categoryId, categories).map(({ name }) => name);
  return {
    sku: product.sku ?? "",
    name: product.name.es,
    category: asOneLevel(category?.es ?? ""),
    subcategory: subcategory?.es ?? "",
    price: toDecimal(product.price),
    stock: fromThousandths(product.stock)?.toString() ?? "",
    short_description: product.shortDescription.es,
    full_description: product.fullDescription.es,
    images: product.pictures.flatMap((picture) => addressOf(picture) ?? []).join(", "),
    slug: product.slug,
    sale_price: product.salePrice === null ? "" : toDecimal(product.salePrice),
    sale_starts: dayOrInstant(product.saleStartsAt, 0),
    sale_ends: dayOrInstant(product.saleEndsAt, -1),
    published: product.isPublished ? "1" : "0",
    name_en: product.name.en ?? "",
    category_en: asOneLevel(category?.en ?? ""),
    subcategory_en: subcategory?.en ?? "",
    short_description_en: product.shortDescription.en ?? "",
    full_description_en: product.fullDescription.en ?? "",
    free: product.isFree ? "1" : "0",
    unit: product.unit,
    step: product.unit === "each" && product.step === ONE ? "" : String(fromThousandths(product.step)),
    parts: writeParts(product.parts, codesOf),
    family: product.family ?? "",
    options: writeOptions(product.options),
    tiers: writeTiers(product.tiers),
    max_per_order: fromThousandths(product.maxPerOrder)?.toString() ?? "",
    cost: product.cost === null ? "" : toDecimal(product.cost),
    barcode: product.barcode ?? "",
    stock_stamp: stamp,
  };
}

/** A sale that ends as a day starts is written with the day before: its last one. */
function dayOrInstant(instant: Date | null, shift: number): string {
  if (!instant) return "";
  const day = havanaDay(instant);
  return startOfHavanaDay(day).getTime() === instant.getTime() ? addDays(day, shift) : instant.toISOString();
}
