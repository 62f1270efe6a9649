import { and, eq, gt, ne, type SQL, sql } from "drizzle-orm";
import { isInStock } from "#domain/listing.ts";
import { orderLines, orders } from "../orders/tables.ts";
import type { Db } from "../platform/database/database.ts";
import type { Shelf } from "./shelf.ts";
import type { ProductRow } from "./tables.ts";

const DAY = 24 * 60 * 60 * 1000;
const MOST_SOLD = { days: 90, size: 9 };
const TRENDING = { days: 7, size: 8 };

const daysBefore = (now: Date, days: number): Date => new Date(now.getTime() - days * DAY);

export function mostSold(db: Db, shelf: Shelf): Promise<ProductRow[]> {
  const since = daysBefore(shelf.terms.now, MOST_SOLD.days);
  return topProducts(db, shelf, sql`sum(${orderLines.quantity})`, since, MOST_SOLD.size);
}

/** Units sold this week less units sold the week before. */
export function trending(db: Db, shelf: Shelf): Promise<ProductRow[]> {
  const isThisWeek = gt(orders.createdAt, daysBefore(shelf.terms.now, TRENDING.days));
  const rise = sql`sum(case when ${isThisWeek} then ${orderLines.quantity} else -${orderLines.quantity} end)`;
  return topProducts(db, shelf, rise, daysBefore(shelf.terms.now, 2 * TRENDING.days), TRENDING.size);
}

async function topProducts(
  db: Db,
  shelf: Shelf,
  score: SQL,
  since: Date,
  size: number,
): Promise<ProductRow[]> {
  const scores = await db
    .select({ productId: orderLines.productId, score: sql`${score}`.mapWith(Number) })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(gt(orders.createdAt, since), ne(orders.state, "cancelled")))
    .groupBy(orderLines.productId)
    .orderBy(orderLines.productId);
  return scores
    .filter((row) => row.score > 0)
    .sort((a, b) => b.score - a.score)
    .flatMap(({ productId }) => shelf.catalog.byId.get(productId ?? 0) ?? [])
    .filter(isInStock)
    .slice(0, size);
}
