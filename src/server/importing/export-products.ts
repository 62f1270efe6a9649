import { stringify } from "csv-stringify/sync";
import { eq } from "drizzle-orm";
import { addDays, havanaDay, startOfHavanaDay } from "#domain/havana-time.ts";
import { toDecimal } from "#domain/money.ts";
import { type CategoryRow, categories, type ProductRow, products } from "../catalog/tables.ts";
import type { Services } from "../services.ts";
import { OWN_COLUMNS, type OwnColumn } from "./formats/own-columns.ts";
import { guardFormulas } from "./formula-guard.ts";
import { addressOf } from "./pictures/addresses.ts";

/** Every product, published or not, as the store's own CSV. */
export async function exportProducts({ db }: Services): Promise<string> {
  const rows = await db
    .select()
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .orderBy(products.id);
  return stringify(
    rows.map((row) => cellsOf(row.products, row.categories)),
    {
      header: true,
      columns: Object.keys(OWN_COLUMNS),
      quoted_match: /[;\t\r]/,
      cast: { string: guardFormulas },
    },
  );
}

function cellsOf(
  product: ProductRow,
  category: CategoryRow | null,
): Record<OwnColumn, string | null | undefined> {
  return {
    sku: product.sku,
    name: product.name.es,
    category: category?.name.es,
    price: toDecimal(product.price),
    stock: product.stock?.toString(),
    short_description: product.shortDescription.es,
    full_description: product.fullDescription.es,
    images: product.pictures.flatMap((picture) => addressOf(picture) ?? []).join(", "),
    slug: product.slug,
    sale_price: product.salePrice === null ? null : toDecimal(product.salePrice),
    sale_starts: product.saleStartsAt && dayOrInstant(product.saleStartsAt, 0),
    sale_ends: product.saleEndsAt && dayOrInstant(product.saleEndsAt, -1),
    published: product.isPublished ? "1" : "0",
    name_en: product.name.en,
    category_en: category?.name.en,
    short_description_en: product.shortDescription.en,
    full_description_en: product.fullDescription.en,
  };
}

/** A sale that ends as a day starts is written with the day before: its last one. */
function dayOrInstant(instant: Date, shift: number): string {
  const day = havanaDay(instant);
  return startOfHavanaDay(day).getTime() === instant.getTime() ? addDays(day, shift) : instant.toISOString();
}
