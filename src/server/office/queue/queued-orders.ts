import { eq, inArray, sql } from "drizzle-orm";
import type { QueuedOrder } from "#contract/admin/queue.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import type { Language } from "#domain/text/language.ts";
import { summarizeAll } from "#server/orders/admin/views.ts";
import { orderHistory, orders } from "#server/orders/records/tables.ts";
import { isItsCourier, presentCourier } from "#server/orders/views/dispatches.ts";
import { hasLineToWeigh } from "#server/orders/views/queue-tabs.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { versionOf } from "#server/platform/http/versions.ts";

/** In the order of `ids`. One statement reads an order and its version, so the version is that of what is shown. */
export async function readQueued(db: Db, ids: number[], language: Language): Promise<QueuedOrder[]> {
  const rows = await db
    .select({
      order: orders,
      courier: { id: users.id, name: users.name, lastName: users.lastName },
      steps: db.$count(orderHistory, eq(orderHistory.orderId, orders.id)),
      isUnweighed: sql<boolean>`${hasLineToWeigh}`,
    })
    .from(orders)
    .leftJoin(users, isItsCourier)
    .where(inArray(orders.id, ids));
  rows.sort((a, b) => ids.indexOf(a.order.id) - ids.indexOf(b.order.id));
  const summaries = await summarizeAll(
    db,
    rows.map(({ order }) => order),
    language,
  );
  return rows.flatMap(({ order, courier, steps, isUnweighed }, position) => {
    const summary = summaries[position];
    if (!summary) return [];
    const { total, paid, waived, reportedTransfer, paymentFormId, eraseWhenClosed } = order;
    const money = [total, paid, waived, reportedTransfer, paymentFormId];
    return {
      ...summary,
      version: versionOf([order.id, steps, money, courier?.id, eraseWhenClosed]),
      is_unweighed: isUnweighed && !isClosed(order.state),
      erasure_requested: eraseWhenClosed,
      courier: courier && presentCourier(courier),
    };
  });
}
