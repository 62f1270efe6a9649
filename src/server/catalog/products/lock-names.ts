import { sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";

/**
 * Whoever gives out a slug, a SKU or a category's name waits here first, before locking any row.
 * Two at once would both take what neither found.
 */
export async function lockCatalogNames(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('jabita.import'))`);
}
