import { sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { preparedSql, slot } from "#server/platform/database/prepared.ts";
import { products } from "./tables.ts";

/**
 * Whoever gives out a slug, a SKU or a category's name waits here first, before locking any row.
 * Otherwise two writers could take the same free name.
 */
export async function lockCatalogNames(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('jabita.import'))`);
}

const selectLocked = preparedSql(
  sql`select from ${products} where id = any(${slot("ids")}::int[]) order by id for no key update`,
);

/**
 * Holds these products until the transaction ends. Whoever changes several products locks them first,
 * through here: always in the order of their ids, so that two writers cannot deadlock.
 */
export async function lockProducts(tx: Db, ids: number[]): Promise<void> {
  await selectLocked(tx, { ids });
}
