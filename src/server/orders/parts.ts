import { inArray } from "drizzle-orm";
import type { Goods } from "#domain/line-reduction.ts";
import type { Db } from "../platform/database/database.ts";
import {
  type HistoryRow,
  type OrderLineRow,
  orderHistory,
  orderLines,
  orderReductions,
  type ReductionRow,
} from "./tables.ts";

export interface OrderParts {
  lines: OrderLineRow[];
  history: HistoryRow[];
  reductions: ReductionRow[];
}

/** Gives each order its own rows. */
export function byOrder<Row extends { orderId: number }>(rows: Row[]): (orderId: number) => Row[] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) groups.set(row.orderId, [...(groups.get(row.orderId) ?? []), row]);
  return (orderId) => groups.get(orderId) ?? [];
}

export async function readLines(db: Db, ids: number[]): Promise<(orderId: number) => OrderLineRow[]> {
  return byOrder(
    await db.select().from(orderLines).where(inArray(orderLines.orderId, ids)).orderBy(orderLines.id),
  );
}

/** Three queries, however many orders. */
export async function readOrderParts(db: Db, ids: number[]): Promise<(orderId: number) => OrderParts> {
  const lines = await readLines(db, ids);
  const history = byOrder(
    await db.select().from(orderHistory).where(inArray(orderHistory.orderId, ids)).orderBy(orderHistory.id),
  );
  const reductions = byOrder(
    await db
      .select()
      .from(orderReductions)
      .where(inArray(orderReductions.orderId, ids))
      .orderBy(orderReductions.id),
  );
  return (id) => ({ lines: lines(id), history: history(id), reductions: reductions(id) });
}

export function goodsAsPlaced({ subtotal, discount }: Goods, reductions: Goods[]): Goods {
  return reductions.reduce(
    (sum, cut) => ({ subtotal: sum.subtotal + cut.subtotal, discount: sum.discount + cut.discount }),
    { subtotal, discount },
  );
}
