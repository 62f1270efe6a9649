import { and, desc, eq, sql } from "drizzle-orm";
import { shareUndoing } from "#domain/orders/undoing.ts";
import { users } from "#server/people/accounts/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { type LedgerEntry, ledgerEntries } from "./tables.ts";

export type Money = Pick<LedgerEntry, "amount" | "currency" | "method" | "receipt" | "recordedBy">;

/** Payments less refunds, in one currency. */
export async function netPaid(tx: Db, order: OrderRow, currency: string): Promise<number> {
  const { kind, amount } = ledgerEntries;
  const net = sql`coalesce(sum(case ${kind} when 'payment' then ${amount} else -${amount} end), 0)`.mapWith(
    Number,
  );
  const ofOrder = and(eq(ledgerEntries.orderId, order.id), eq(ledgerEntries.currency, currency));
  return onlyRow(await tx.select({ net }).from(ledgerEntries).where(ofOrder)).net;
}

/** The order after the entry, or null when its receipt is in the ledger already. */
export async function appendEntry(
  tx: Db,
  order: OrderRow,
  entry: Omit<typeof ledgerEntries.$inferInsert, "orderId">,
): Promise<OrderRow | null> {
  const isByCourier = sql<boolean>`exists (select from ${users} where id = ${entry.recordedBy ?? null} and role = 'courier')`;
  const added = await tx
    .insert(ledgerEntries)
    .values({ ...entry, orderId: order.id, isByCourier })
    .onConflictDoNothing()
    .returning({ id: ledgerEntries.id });
  return added.length === 0
    ? null
    : updateOrder(tx, order.id, { paid: await netPaid(tx, order, order.currency.short_name) });
}

export async function markUndone(tx: Db, order: OrderRow, undoing: Money): Promise<void> {
  const { id, orderId, kind, method, currency, amount, undone } = ledgerEntries;
  const payments = await tx
    .select({ id, method, amount: sql`${amount} - ${undone}`.mapWith(Number) })
    .from(ledgerEntries)
    .where(and(eq(orderId, order.id), eq(kind, "payment"), eq(currency, undoing.currency)))
    .orderBy(desc(id));
  for (const share of shareUndoing(payments, undoing))
    await tx
      .update(ledgerEntries)
      .set({ undone: sql`${undone} + ${share.amount}` })
      .where(eq(id, share.id));
}
