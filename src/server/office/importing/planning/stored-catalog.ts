import { eq, isNotNull, sql } from "drizzle-orm";
import { nameKey } from "#domain/text/text.ts";
import type { NamedCategory } from "#server/catalog/products/categories.ts";
import { categories, hasParts, products } from "#server/catalog/products/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { paced } from "../common/pace.ts";

export function loadCategories(db: Db): Promise<NamedCategory[]> {
  return db
    .select({ id: categories.id, name: categories.name, parentId: categories.parentId })
    .from(categories)
    .orderBy(categories.id);
}

export interface StoredCategories {
  /** In the order of their ids. */
  rows: NamedCategory[];
  /** The ids that a discount names. */
  discounted: Set<number>;
}

export async function loadCategoriesToPlan(db: Db): Promise<StoredCategories> {
  const targeting = await db
    .select({ ids: discounts.targetIds })
    .from(discounts)
    .where(eq(discounts.appliesTo, "category"));
  return { rows: await loadCategories(db), discounted: new Set(targeting.flatMap(({ ids }) => ids)) };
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

/** The counted products' stock at one instant, by id, in decimals. */
export type StockCounts = Record<number, number>;

export async function loadStockCounts(db: Db): Promise<StockCounts> {
  const counts = sql<StockCounts>`coalesce(json_object_agg(${products.id}, ${products.stock}), '{}')`;
  return onlyRow(await db.select({ counts }).from(products).where(isNotNull(products.stock))).counts;
}

/**
 * Changes when a product is added or a category changes, since a plan made before that could duplicate either.
 * It also changes with whatever the rules of combos, units and families were judged against.
 */
export async function loadCatalogMark(db: Db): Promise<string> {
  const names = sql`select md5(string_agg(concat(id, name::text, parent_id, ';'), '' order by id)) from ${categories}`;
  const goods = sql`select sum(hashtextextended(concat_ws(
      ':', id, unit, step, parts, max_per_order, family, options, archived_at is null, ${hasParts} and is_published
    ), 0)) from products
    where unit <> 'each' or step <> 1 or ${hasParts} or max_per_order is not null or family is not null
      or archived_at is not null`;
  const mark = sql<string>`concat(max(${products.id}), ':', (${names}), ':', (${goods}))`;
  return onlyRow(await db.select({ mark }).from(products)).mark;
}
