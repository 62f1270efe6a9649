import { and, eq, sql } from "drizzle-orm";
import type { Report } from "#contract/admin/reports.ts";
import { type Fraction, lineTotal } from "#domain/money/money.ts";
import { atRate, noFigures, type SaleFigures } from "#domain/orders/sale-value.ts";
import type { Period } from "#domain/time/periods.ts";
import { stockMovements } from "#server/catalog/inventory/tables.ts";
import { products } from "#server/catalog/products/tables.ts";
import {
  type Item,
  isSpoiledReturn,
  ORDER_CURRENCY,
  type OrderRow,
  orderAmendments,
  orders,
} from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { within } from "./period.ts";

/** Goods that the store paid for and will never sell. They are few, so each kind is read at once. */

export interface SpoiledReturn {
  order: Pick<OrderRow, "id" | "channel" | "exchangeRate" | "dayRates" | "createdAt"> & { currency: string };
  /** `cost` is in the order's currency. */
  change: { item: Item; cost: number | null };
  /** Null once the product is deleted. */
  productId: number | null;
}

/** Of the period's orders, even those that the return cancelled. */
export function readSpoiled(db: Db, period: Period): Promise<SpoiledReturn[]> {
  const { id, channel, exchangeRate, dayRates, createdAt } = orders;
  return db
    .select({
      order: { id, channel, exchangeRate, dayRates, createdAt, currency: ORDER_CURRENCY },
      change: sql<SpoiledReturn["change"]>`${orderAmendments.change}`,
      productId: products.id,
    })
    .from(orderAmendments)
    .innerJoin(orders, eq(id, orderAmendments.orderId))
    .leftJoin(products, sql`${products.id} = (change->'item'->>'productId')::int`)
    .where(and(isSpoiledReturn, within(createdAt, period)));
}

/** With no rate, its cost is as unknown as one that was never entered. */
export function figuresOfSpoiled({ change: { cost } }: SpoiledReturn, rate: Fraction | null): SaleFigures {
  return typeof cost === "number" && rate
    ? { ...noFigures(), spoiled: atRate(cost, rate) }
    : { ...noFigures(), spoiledUncosted: 1 };
}

/** In the main currency, since a movement keeps no rates. */
export async function sumStockLosses(db: Db, period: Period): Promise<Report["stock_losses"]> {
  const { change, cost, createdAt } = stockMovements;
  const losses = await db
    .select({ change, cost })
    .from(stockMovements)
    .where(and(sql`reason = 'loss'`, within(createdAt, period)));
  return {
    cost: losses.reduce((sum, loss) => sum + lineTotal(loss.cost ?? 0, -loss.change), 0),
    uncosted: losses.filter((loss) => loss.cost === null).length,
  };
}
