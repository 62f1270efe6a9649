import { and, eq, exists, inArray, type SQL, sql } from "drizzle-orm";
import { isClosed, ORDER_STATES } from "#domain/orders/order-states.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slots } from "#server/platform/database/prepared.ts";
import type { Services } from "#server/platform/services/services.ts";
import { orderReminders } from "./tables.ts";

const insertReminder = prepared((db) => db.insert(orderReminders).values(slots("orderId", "owner")));

export async function remindOfOrder(tx: Db, owner: string, orderId: number): Promise<void> {
  await insertReminder(tx, { orderId, owner });
}

export function hasReminders(owner: SQL): SQL {
  return sql`exists (select from ${orderReminders} where ${orderReminders.owner} = ${owner})`;
}

export async function dismissReminder(db: Db, owner: string, orderId: number): Promise<void> {
  await db
    .delete(orderReminders)
    .where(and(eq(orderReminders.owner, owner), eq(orderReminders.orderId, orderId)));
}

/** A closed order is not shown, and nothing need tie it to a browser any longer. */
export async function sweepOrderReminders({ db }: Services): Promise<void> {
  const hasClosed = and(
    eq(orders.id, orderReminders.orderId),
    inArray(orders.state, ORDER_STATES.filter(isClosed)),
  );
  await db.delete(orderReminders).where(exists(db.select({ id: orders.id }).from(orders).where(hasClosed)));
}
