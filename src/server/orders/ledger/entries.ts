import { desc, eq, sql } from "drizzle-orm";
import { dayRatesOf } from "#domain/money/day-rates.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { type LedgerEntry, ledgerEntries } from "./tables.ts";

export type Money = Pick<LedgerEntry, "amount" | "currency" | "method" | "receipt" | "recordedBy">;

export type ValuedMoney = Money & Pick<LedgerEntry, "value" | "rate" | "change">;

/** Money with no rate and no change: it counts in the order's currency alone. */
export function atFaceValue(order: OrderRow, money: Money): ValuedMoney {
  const value = money.currency === order.currency.short_name ? money.amount : 0;
  return { ...money, value, rate: null, change: [] };
}

/** The latest first. */
export function readEntries(tx: Db, order: OrderRow): Promise<LedgerEntry[]> {
  return tx
    .select()
    .from(ledgerEntries)
    .where(eq(ledgerEntries.orderId, order.id))
    .orderBy(desc(ledgerEntries.id));
}

/** Payments less refunds. */
export function netOf(entries: LedgerEntry[], figure: "amount" | "value"): number {
  return entries.reduce((net, entry) => net + (entry.kind === "payment" ? entry[figure] : -entry[figure]), 0);
}

/** The order after the entry, or null when its receipt is in the ledger already. */
export async function appendEntry(
  tx: Db,
  order: OrderRow,
  entry: Omit<typeof ledgerEntries.$inferInsert, "orderId">,
): Promise<OrderRow | null> {
  const isByCourier = sql<boolean>`exists (select from ${users} where id = ${entry.recordedBy ?? null} and role = 'courier')`;
  const dayRates = dayRatesOf((await readCurrencies(tx)).all);
  const added = await tx
    .insert(ledgerEntries)
    .values({ ...entry, orderId: order.id, isByCourier, dayRates })
    .onConflictDoNothing()
    .returning({ id: ledgerEntries.id });
  return added.length === 0
    ? null
    : updateOrder(tx, order.id, { paid: netOf(await readEntries(tx, order), "value") });
}

export async function markUndone(tx: Db, shares: { id: number; amount: number }[]): Promise<void> {
  const { id, undone } = ledgerEntries;
  for (const share of shares)
    await tx
      .update(ledgerEntries)
      .set({ undone: sql`${undone} + ${share.amount}` })
      .where(eq(id, share.id));
}
