import { and, count, desc, eq, gt, ne, type SQL, sql } from "drizzle-orm";
import { type Sales, salesLevelsOf } from "#domain/search/sales.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { type Shelf, shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { firstInStock, keptRanking } from "./kept-ranking.ts";

const MOST_SOLD = { days: 90, size: 9 };
const TRENDING = { days: 7, size: 8 };

interface Score {
  productId: number | null;
  score: number;
  count: number;
}

const daysBefore = (now: Date, days: number): Date => new Date(now.getTime() - days * DAY);

function scoreSales(db: Db, score: SQL, since: Date): Promise<Score[]> {
  return db
    .select({ score: sql`${score}`.mapWith(Number), productId: orderLines.productId, count: count() })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(gt(orders.createdAt, since), ne(orders.state, "cancelled")))
    .groupBy(orderLines.productId)
    .orderBy(desc(sql`1`), orderLines.productId)
    .execute();
}

const unitsSold = keptRanking((db, now) =>
  scoreSales(db, sql`sum(${orderLines.quantity})`, daysBefore(now, MOST_SOLD.days)),
);

/** Units sold this week less units sold the week before. */
const weeklyRise = keptRanking((db, now) => {
  const isThisWeek = gt(orders.createdAt, daysBefore(now, TRENDING.days));
  const rise = sql`sum(case when ${isThisWeek} then ${orderLines.quantity} else -${orderLines.quantity} end)`;
  return scoreSales(db, rise, daysBefore(now, 2 * TRENDING.days));
});

function topProducts(scores: Score[], { catalog }: Shelf, size: number): Sellable[] {
  return firstInStock(scores, catalog, size, ({ score }) => score > 0).map(({ product }) => product);
}

export async function mostSold(db: Db, shelf: Shelf): Promise<Sellable[]> {
  return topProducts(await unitsSold(db, shelf.terms.now), shelf, MOST_SOLD.size);
}

export async function trending(db: Db, shelf: Shelf): Promise<Sellable[]> {
  return topProducts(await weeklyRise(db, shelf.terms.now), shelf, TRENDING.size);
}

const keptSales = oncePer((_: Db): { madeAt: number; sales?: Promise<Sales> } => ({ madeAt: 0 }));

/** By orders and not by units, or eggs would outsell everything. Kept a minute, since each key pressed may search. */
export function salesForSearch(db: Db, now: Date): Promise<Sales> {
  const kept = keptSales(db);
  if (kept.sales && Math.abs(now.getTime() - kept.madeAt) < MINUTE) return kept.sales;
  kept.madeAt = now.getTime();
  kept.sales = unitsSold(db, now).then((scores) =>
    salesLevelsOf(scores.flatMap(({ productId, count }) => (productId === null ? [] : [[productId, count]]))),
  );
  kept.sales.catch(() => Object.assign(kept, { sales: undefined }));
  return kept.sales;
}

export async function shelfToSearch(
  services: Services,
  visitor: Pick<Visitor, "language" | "currencyCode">,
): Promise<Shelf> {
  const sales = await salesForSearch(services.db, services.now());
  const shelf = await shelfFor(services, visitor);
  await shelf.catalog.prepareSearch();
  return { ...shelf, sales };
}
