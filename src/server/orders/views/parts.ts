import { sql } from "drizzle-orm";
import type { Goods } from "#domain/orders/line-reduction.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import {
  type AmendmentRow,
  type HistoryRow,
  type OrderLineRow,
  orderAmendments,
  orderHistory,
  orderLines,
} from "../records/tables.ts";

export interface OrderParts {
  lines: OrderLineRow[];
  history: HistoryRow[];
  amendments: AmendmentRow[];
  /** What has really gone back, in each currency. Undoing a payment recorded by mistake returns nothing. */
  refunds: { amount: number; currency: string }[];
}

/** Gives each order its own rows. */
export function byOrder<Row extends { orderId: number }>(rows: Row[]): (orderId: number) => Row[] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) groups.set(row.orderId, [...(groups.get(row.orderId) ?? []), row]);
  return (orderId) => groups.get(orderId) ?? [];
}

const isOfOrders = sql`order_id = any(${slot("ids")}::int[])`;
const selectLines = prepared((db) => db.select().from(orderLines).where(isOfOrders).orderBy(orderLines.id));
const selectHistory = prepared((db) =>
  db.select().from(orderHistory).where(isOfOrders).orderBy(orderHistory.id),
);
const selectAmendments = prepared((db) =>
  db.select().from(orderAmendments).where(isOfOrders).orderBy(orderAmendments.id),
);

const selectRefunds = prepared((db) => {
  const { orderId, currency, kind, amount, undone } = ledgerEntries;
  const returned = sql`sum(case ${kind} when 'refund' then ${amount} else -${undone} end)`;
  return db
    .select({ orderId, currency, amount: returned.mapWith(Number) })
    .from(ledgerEntries)
    .where(isOfOrders)
    .groupBy(orderId, currency)
    .having(sql`${returned} > 0`)
    .orderBy(currency);
});

export async function readLines(db: Db, ids: number[]): Promise<(orderId: number) => OrderLineRow[]> {
  return byOrder(await selectLines(db, { ids }));
}

export async function readHistory(db: Db, ids: number[]): Promise<(orderId: number) => HistoryRow[]> {
  return byOrder(await selectHistory(db, { ids }));
}

/** Four queries, however many orders. */
export async function readOrderParts(db: Db, ids: number[]): Promise<(orderId: number) => OrderParts> {
  const lines = await readLines(db, ids);
  const history = await readHistory(db, ids);
  const amendments = byOrder(await selectAmendments(db, { ids }));
  const refunds = byOrder(await selectRefunds(db, { ids }));
  return (id) => ({
    lines: lines(id),
    history: history(id),
    amendments: amendments(id),
    refunds: refunds(id),
  });
}

export function goodsAsPlaced({ subtotal, discount }: Goods, amendments: Goods[]): Goods {
  return amendments.reduce(
    (sum, cut) => ({ subtotal: sum.subtotal + cut.subtotal, discount: sum.discount + cut.discount }),
    { subtotal, discount },
  );
}
