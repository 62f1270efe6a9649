import { and, desc, eq, sql } from "drizzle-orm";
import { toDecimal } from "#domain/money/money.ts";
import { flagPayment, isPaid, refundGivesAway, waivedByRefund } from "#domain/orders/balance.ts";
import { shareUndoing } from "#domain/orders/undoing.ts";
import { users } from "#server/people/accounts/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { type LedgerEntry, ledgerEntries } from "../ledger/tables.ts";
import { tellBuyer } from "../mail/to-buyer.ts";
import { tellMerchant } from "../mail/to-merchant.ts";
import type { OrderRow } from "../records/tables.ts";
import { eraseIfSettled } from "../states/erasure.ts";
import { changeOrderState, reopenIfUnpaid, updateOrder } from "../states/transitions.ts";
import { formatEntry } from "../views/present.ts";

export type Money = Pick<LedgerEntry, "amount" | "currency" | "method" | "receipt" | "recordedBy">;

/** Payments less refunds, in one currency. */
async function held(tx: Db, order: OrderRow, currency: string): Promise<number> {
  const { kind, amount } = ledgerEntries;
  const net = sql`coalesce(sum(case ${kind} when 'payment' then ${amount} else -${amount} end), 0)`.mapWith(
    Number,
  );
  const ofOrder = and(eq(ledgerEntries.orderId, order.id), eq(ledgerEntries.currency, currency));
  return onlyRow(await tx.select({ net }).from(ledgerEntries).where(ofOrder)).net;
}

/** The order after the entry, or null when its receipt is in the ledger already. */
async function append(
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
    : updateOrder(tx, order.id, { paid: await held(tx, order, order.currency.short_name) });
}

/**
 * Records money for a locked order, whatever its state: money is never turned away unrecorded.
 * A pending order that it covers is confirmed. False when the receipt had been recorded before.
 */
export async function recordPayment(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
): Promise<boolean> {
  const flag = flagPayment(order, money.amount, money.currency === order.currency.short_name);
  let after = await append(tx, order, { ...money, kind: "payment", flag, createdAt: services.now() });
  if (!after) return false;

  // The report has been answered, and the buyer may have another to make for the rest.
  if (money.method === "transfer") after = await updateOrder(tx, order.id, { reportedTransfer: null });
  if (isPaid(after) && !isPaid(order)) {
    if (after.state === "pending")
      after = await changeOrderState(tx, services, after, "confirmed", "payment");
    await tellBuyer(tx, services, after, "paid");
  }
  if (flag && flag !== "other_currency")
    await tellBuyer(tx, services, after, flag === "short" ? "short" : "surplus");
  if (flag) await tellMerchant(tx, services, after, flag, `${toDecimal(money.amount)} ${money.currency}`);
  await eraseIfSettled(tx, after);
  return true;
}

async function markUndone(tx: Db, order: OrderRow, undoing: Money): Promise<void> {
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

/**
 * For a locked order. `isStillOwed` undoes a payment instead of lowering the price.
 * False when the receipt had been recorded before.
 */
export async function recordRefund(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
  isStillOwed: boolean,
): Promise<boolean> {
  const before = await held(tx, order, money.currency);
  let after = await append(tx, order, {
    ...money,
    kind: "refund",
    isUndoing: isStillOwed,
    createdAt: services.now(),
  });
  if (!after) return false;
  if (money.amount > before) {
    throw fieldRefusal("amount", ledgerMessages.refundTooLarge(`${toDecimal(before)} ${money.currency}`));
  }
  if (isStillOwed) {
    await markUndone(tx, order, money);
    after = await reopenIfUnpaid(tx, services, after);
  } else if (money.currency === order.currency.short_name) {
    if (refundGivesAway(order, money.amount)) throw fieldRefusal("amount", ledgerMessages.wouldBeFree);
    after = await updateOrder(tx, order.id, { waived: order.waived + waivedByRefund(order, money.amount) });
  }
  await tellBuyer(tx, services, after, isStillOwed ? "undone" : "refunded", {
    amount: formatEntry(order, money),
  });
  await eraseIfSettled(tx, after);
  return true;
}
