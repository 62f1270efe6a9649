import { eq, inArray, sql } from "drizzle-orm";
import type { Prices } from "#domain/money/price-change.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { preparedSql, slot } from "#server/platform/database/prepared.ts";
import { type ProductRow, products } from "./tables.ts";

/**
 * Whoever gives out a slug, a code or a category's name, or changes a combo or a family, waits here first, before
 * locking any row. Otherwise two writers could take the same free name, or put one combo inside another.
 */
export async function lockCatalogNames(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('jabita.import'))`);
}

const selectLocked = preparedSql(
  sql`select from ${products} where id = any(${slot("ids")}::int[]) order by id for no key update`,
);

/**
 * Holds these products until the transaction ends. Whoever changes several products locks them first,
 * through here: always in the order of their ids, so that two writers cannot deadlock. Gives how many exist.
 */
export async function lockProducts(tx: Db, ids: number[]): Promise<number> {
  return (await selectLocked(tx, { ids })).length;
}

/** Stock is the inventory's to change: see `stock-writes.ts`. */
type Values = Omit<typeof products.$inferInsert, "stock">;

export async function insertProduct(tx: Db, values: Values): Promise<ProductRow> {
  return onlyRow(await tx.insert(products).values(values).returning());
}

export async function changeProduct(tx: Db, id: number, values: Partial<Values>): Promise<ProductRow> {
  return onlyRow(await tx.update(products).set(values).where(eq(products.id, id)).returning());
}

export type AllPrices = Prices & Pick<ProductRow, "tiers">;

export async function setPrices(tx: Db, prices: (AllPrices & { id: number })[]): Promise<void> {
  await tx.execute(sql`
    update ${products} set price = wanted.price, sale_price = wanted."salePrice", tiers = wanted.tiers
    from json_to_recordset(${JSON.stringify(prices)}::text::json)
      as wanted (id int, price bigint, "salePrice" bigint, tiers jsonb)
    where ${products.id} = wanted.id`);
}

/** Gives these products' imported pictures the ids under which they are now stored. */
export async function attachPictures(db: Db, slugs: string[], idBySource: object): Promise<void> {
  const storedId = sql`(select ${JSON.stringify(idBySource)}::text::jsonb) -> (picture ->> 'source')`;
  const owners = db
    .select({ id: products.id })
    .from(products)
    .where(sql`${products.slug} in (select jsonb_array_elements_text(${JSON.stringify(slugs)}::text::jsonb))`)
    .orderBy(products.id)
    .for("no key update");
  const pictures = sql`(
    select coalesce(jsonb_agg(picture || jsonb_strip_nulls(jsonb_build_object('id', ${storedId})) order by place), '[]')
    from jsonb_array_elements(pictures) with ordinality as listed (picture, place)
  )`;
  await db.update(products).set({ pictures }).where(inArray(products.id, owners));
}

/** For a write of many rows: spares the triggers their work on each, and raises the catalogue's version once. */
export async function asOneChange(tx: Db, write: () => Promise<void>): Promise<void> {
  await tx.execute(sql`select set_config('jabita.catalog_changed', 'yes', true)`);
  await write();
  await tx.execute(sql`update catalog_version set version = version + 1`);
}
