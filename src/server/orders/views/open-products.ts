import { eq } from "drizzle-orm";
import { takenBy } from "#domain/catalog/demand.ts";
import type { Db } from "#server/platform/database/database.ts";
import { orderLines, orders } from "../records/tables.ts";
import { isOpenOrder } from "./filters.ts";

export async function productsInOpenOrders(db: Db, ids: number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const lines = await db
    .select({ productId: orderLines.productId, quantity: orderLines.quantity, parts: orderLines.parts })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(isOpenOrder);
  const taken = takenBy(lines);
  return new Set(ids.filter((id) => taken.has(id)));
}
