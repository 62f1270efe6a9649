import { and, count, eq, gte, lt, max, ne, or, type SQL, sql } from "drizzle-orm";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { SALES_PERIODS } from "#domain/store/sales-periods.ts";
import { endOfHavanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { orderLines, orders, priceOf } from "#server/orders/records/tables.ts";
import type { MainCurrency } from "#server/orders/views/main-amounts.ts";
import { type Db, queryRows } from "#server/platform/database/database.ts";
import { oncePer } from "#server/platform/memo.ts";
import { salesCorrections } from "./tables.ts";

export interface PlaceSales {
  province: string | null;
  /** The municipality. A pickup or a counter sale has none. */
  name: string | null;
  orders: number;
  total: number;
}

export interface ProductSales {
  quantity: Quantity;
  total: number;
  lastLineId: number;
}

/** A product's id. Deleted products are told apart by their name. */
export type ProductKey = number | string;

/** What was sold on one of Havana's days, in the main currency. */
export interface DaySales {
  day: string;
  start: Date;
  end: Date;
  /** Changes whenever the day's sums may have changed. */
  stamp?: string;
  places: PlaceSales[];
  products: Map<ProductKey, ProductSales>;
}

const DAYS_KEPT = Math.max(...SALES_PERIODS.map(Number));

const keptDays = oncePer((_: Db) => new Map<string, DaySales>());

function emptyDay(day: string): DaySales {
  return { day, start: startOfHavanaDay(day), end: endOfHavanaDay(day), places: [], products: new Map() };
}

/** The days' limits are worked out here, so the database needs no time zone data. */
function limitsOf(days: DaySales[], limit: "start" | "end"): SQL {
  return sql`${`{${days.map((day) => day[limit].toISOString())}}`}::timestamptz[]`;
}

/** Each day's number of orders and of corrections, which two indexes give without reading any row. */
async function readStamps(db: Db, days: DaySales[], main: MainCurrency): Promise<string[]> {
  const rows = await queryRows<{ placed: string; corrected: string }>(
    db,
    sql`select
          (select count(*) from ${orders} where created_at >= since and created_at < until) as placed,
          (select count(*) from ${salesCorrections}
            where order_placed_at >= since and order_placed_at < until) as corrected
        from unnest(${limitsOf(days, "start")}, ${limitsOf(days, "end")}) as day (since, until) order by since`,
  );
  return rows.map(({ placed, corrected }) => [placed, corrected, main.code, main.changes].join());
}

/** Fills in days that are empty, given in order. */
async function addUp(db: Db, days: DaySales[], main: MainCurrency): Promise<void> {
  const position = sql<number>`width_bucket(${orders.createdAt}, ${limitsOf(days, "start")}) - 1`;
  const sum = (amount: SQL): SQL<number> => sql`sum(${main.convert(amount)})`.mapWith(Number);
  const counted = and(
    ne(orders.state, "cancelled"),
    or(...days.map(({ start, end }) => and(gte(orders.createdAt, start), lt(orders.createdAt, end)))),
  );

  const places = await db
    .select({
      position,
      place: {
        province: orders.province,
        name: orders.municipality,
        orders: count(),
        total: sum(priceOf(orders)),
      },
    })
    .from(orders)
    .where(counted)
    .groupBy(sql`1`, orders.province, orders.municipality);
  for (const { position, place } of places) days[position]?.places.push(place);

  const deletedName = sql<string>`case when ${orderLines.productId} is null then ${orderLines.name}->>'es' end`;
  const products = await db
    .select({
      position,
      deletedName,
      id: orderLines.productId,
      quantity: sql`sum(${orderLines.quantity})`.mapWith(orderLines.quantity),
      total: sum(sql`${orderLines.total}`),
      lastLineId: max(orderLines.id).mapWith(Number),
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(counted)
    .groupBy(sql`1, 2, 3`);
  for (const { position, deletedName, id, quantity, total, lastLineId } of products)
    days[position]?.products.set(id ?? deletedName, { quantity, total, lastLineId });
}

/**
 * The sales of these days, given in order. Each is kept in memory, and added up again when its stamp changes.
 * The stamp is read first, so the sums kept under it are never older than it.
 */
export async function salesOfDays(db: Db, wanted: string[], main: MainCurrency): Promise<DaySales[]> {
  const kept = keptDays(db);
  const known = wanted.map((day) => kept.get(day) ?? emptyDay(day));
  const stamps = await readStamps(db, known, main);
  const days = known.map((sales, position) =>
    sales.stamp === stamps[position] ? sales : { ...emptyDay(sales.day), stamp: stamps[position] },
  );
  const changed = days.filter((sales) => !known.includes(sales));
  if (changed.length > 0) await addUp(db, changed, main);
  for (const sales of changed) kept.set(sales.day, sales);
  for (const day of [...kept.keys()].sort().slice(0, -DAYS_KEPT)) kept.delete(day);
  return days;
}
