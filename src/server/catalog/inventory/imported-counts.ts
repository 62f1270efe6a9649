import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Patches } from "../products/stock-writes.ts";
import { insertPatched, updatePatched } from "../products/stock-writes.ts";

/** An import writes each product once, count and all, so its products are written from here. */

/** `counts` has the columns id, stock_before and stock_after. */
function recordCounts(counts: SQL, { user, at }: Author): SQL {
  const change = sql`coalesce(stock_after, 0) - coalesce(stock_before, 0)`;
  return sql`insert into stock_movements (product_id, change, stock_after, reason, user_id, user_name, created_at)
    select id, ${change}, stock_after, 'import', ${user?.id ?? null}::int, ${user?.name ?? null}::text, ${at.toISOString()}::timestamptz
    from (${counts}) counts where stock_after is distinct from stock_before`;
}

export async function createWithCounts(tx: Db, author: Author, patches: Patches): Promise<void> {
  const counts = sql`select id, 0 as stock_before, stock as stock_after from created where stock > 0`;
  await tx.execute(
    sql`with created as (${insertPatched(patches, author.at)}) ${recordCounts(counts, author)}`,
  );
}

/** The caller has locked the products. */
export async function changeWithCounts(tx: Db, author: Author, patches: Patches): Promise<void> {
  const counts = sql`select products.id, stock as stock_before, (patch ->> 'stock')::int as stock_after
    from products, (${patches.rows}) patches where product_id = products.id and patch ? 'stock'`;
  await tx.execute(recordCounts(counts, author));
  await tx.execute(updatePatched(patches));
}
