import { type SQL, sql } from "drizzle-orm";
import type { Queue } from "#contract/admin/queue.ts";
import type { WorkTab } from "#domain/orders/queue.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { orderHistory, orderLines, orders } from "../records/tables.ts";
import { NEEDS_ATTENTION } from "./attention.ts";

/** With `limit`, PostgreSQL looks up each order's lines. Under `exists` it may read every line ever sold. */
export const hasLineToWeigh: SQL<boolean> = sql`coalesce((select true from ${orderLines} line
  where line.order_id = orders.id and line.unit <> 'each' and line.agreed_weight is null limit 1), false)`;

/** Confirmed by a payment that nobody on the team recorded, such as a gateway's at night, and not moved since. */
const PAID_BY_ITSELF = sql`${orders.state} = 'confirmed' and ${orders.channel} = 'web'
  and (select true from ${orderHistory} step
    where step.order_id = orders.id and step.author = 'merchant' limit 1) is null
  and (select true from ${ledgerEntries} entry
    where entry.order_id = orders.id and entry.recorded_by is not null limit 1) is null`;

/** An order in preparation counts as packed once it has nothing left to weigh. */
export const IN_TAB: Record<WorkTab, SQL> = {
  new: sql`${orders.state} in ('pending', 'confirmed')
    and (${orders.state} = 'pending' or (${PAID_BY_ITSELF}))`,
  pack: sql`${orders.state} in ('confirmed', 'preparing')
    and (${orders.state} = 'confirmed' or ${hasLineToWeigh}) and not (${PAID_BY_ITSELF})`,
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
