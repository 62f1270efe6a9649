import { type SQL, sql } from "drizzle-orm";
import type { Queue } from "#contract/admin/queue.ts";
import type { WorkTab } from "#domain/orders/queue.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import { NEEDS_ATTENTION } from "#server/orders/views/attention.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";

/** With `limit`, PostgreSQL looks up each order's lines. Under `exists` it may read every line ever sold. */
export const hasLineToWeigh: SQL<boolean> = sql`coalesce((select true from ${orderLines} line
  where line.order_id = orders.id and line.unit <> 'each' and line.agreed_weight is null limit 1), false)`;

/** An order in preparation counts as packed once it has nothing left to weigh. */
export const IN_TAB: Record<WorkTab, SQL> = {
  new: sql`${orders.state} = 'pending'`,
  pack: sql`${orders.state} in ('confirmed', 'preparing')
    and (${orders.state} = 'confirmed' or ${hasLineToWeigh})`,
  deliver: sql`${orders.state} in ('preparing', 'out_for_delivery')
    and (${orders.state} = 'out_for_delivery' or not ${hasLineToWeigh})`,
  owing: NEEDS_ATTENTION.owing,
};

/** In one statement, so that an order that moves meanwhile counts once. */
export async function countTabs(db: Db): Promise<Queue["counts"]> {
  const counts = Object.entries(IN_TAB).map(
    ([tab, wanted]) => sql`(select count(*)::int from ${orders} where ${wanted}) as ${sql.identifier(tab)}`,
  );
  return onlyRow(await queryRows<Queue["counts"]>(db, sql`select ${sql.join(counts, sql`, `)}`));
}
