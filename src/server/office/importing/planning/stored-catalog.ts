import { isNotNull, sql } from "drizzle-orm";
import { nameKey } from "#domain/text/text.ts";
import type { NamedCategory } from "#server/catalog/products/categories.ts";
import { categories, products } from "#server/catalog/products/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { paced } from "../common/pace.ts";

export function loadCategories(db: Db): Promise<NamedCategory[]> {
  return db.select({ id: categories.id, name: categories.name }).from(categories).orderBy(categories.id);
}

/** The Spanish names, by SKU in lower case. */
export async function loadNamesBySku(db: Db): Promise<Map<string, string>> {
  const rows = await db
    .select({ sku: products.sku, name: products.name })
    .from(products)
    .where(isNotNull(products.sku));
  return new Map(rows.map(({ sku, name }) => [sku?.toLowerCase() ?? "", name.es]));
}

/** What a line of a list may name a product by. A category's name is left out. */
export async function loadProductKeys(db: Db): Promise<Set<string>> {
  const rows = await db.select({ sku: products.sku, name: products.name }).from(products);
  const keys = new Set<string>();
  for await (const { sku, name } of paced(rows)) keys.add(nameKey(name.es)).add(nameKey(sku ?? name.es));
  for (const { name } of await loadCategories(db)) keys.delete(nameKey(name.es));
  return keys;
}

/** The counted products' stock at one instant, by id. */
export type StockCounts = Record<number, number>;

export async function loadStockCounts(db: Db): Promise<StockCounts> {
  const counts = sql<StockCounts>`coalesce(json_object_agg(${products.id}, ${products.stock}), '{}')`;
  return onlyRow(await db.select({ counts }).from(products).where(isNotNull(products.stock))).counts;
}

/** Changes when a product is added, or a category changes. A plan made before that could duplicate either. */
export async function loadCatalogMark(db: Db): Promise<string> {
  const names = sql`select md5(string_agg(id || name::text, '' order by id)) from ${categories}`;
  const mark = sql<string>`concat(max(${products.id}), ':', (${names}))`;
  return onlyRow(await db.select({ mark }).from(products)).mark;
}
