import { asc, between, desc } from "drizzle-orm";
import { MAX_EXPORTED_LINES } from "#domain/store/limits.ts";
import type { Period } from "#domain/time/periods.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { within } from "./period.ts";

/** Orders are numbered as they are placed, so two indexes count the period's lines, cancelled ones included. */
export async function isExportable(db: Db, period: Period): Promise<boolean> {
  const endmost = (direction: typeof asc) =>
    db
      .select({ id: orders.id })
      .from(orders)
      .where(within(orders.createdAt, period))
      .orderBy(direction(orders.createdAt))
      .limit(1);
  const [[first], [last]] = [await endmost(asc), await endmost(desc)];
  if (!first || !last) return true;
  const beyond = await db
    .select({ orderId: orderLines.orderId })
    .from(orderLines)
    .where(between(orderLines.orderId, first.id, last.id))
    .orderBy(orderLines.orderId)
    .offset(MAX_EXPORTED_LINES)
    .limit(1);
  return beyond.length === 0;
}
