import { proportionOf, showMoney } from "#domain/money/money.ts";
import { isByHand, shareUndoing } from "#domain/orders/undoing.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { Money } from "../ledger/entries.ts";
import { markUndone, netOf, readEntries } from "../ledger/entries.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import type { LedgerEntry } from "../ledger/tables.ts";
import { tellBuyer } from "../mail/tell.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import type { OrderRow } from "../records/tables.ts";
import { eraseIfSettled } from "../states/erasure.ts";
import { reopenIfUnpaid } from "../states/transitions.ts";
import { formatEntry } from "../views/present.ts";
import { appendRefund, tooLarge } from "./refund.ts";

/** Taking back payments that were recorded by mistake, at the value that they had. The order is locked, and its price stays. */

/** `shares` says how much comes off each payment. False when the undoing's receipt had been recorded before. */
async function undoShares(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
  shares: { payment: LedgerEntry; amount: number }[],
): Promise<boolean> {
  const undoing = { ...money, value: 0, rate: null as string | null, change: [] };
  for (const { payment, amount } of shares) {
    if (payment.change.length > 0 && amount < payment.amount)
      throw fieldRefusal("amount", ledgerMessages.undoWhole(showMoney(payment)));
    const worthOf = (part: number): number => proportionOf(payment.value, part, payment.amount);
    undoing.value += worthOf(payment.undone + amount) - worthOf(payment.undone);
    undoing.rate ??= payment.rate;
  }
  const added = await appendRefund(tx, services, order, undoing, true);
  if (!added) return false;
  await markUndone(
    tx,
    shares.map(({ payment, amount }) => ({ id: payment.id, amount })),
  );
  const after = await reopenIfUnpaid(tx, services, added);
  await tellBuyer(tx, services, after, "undone", { amount: formatEntry(order, money) });
  await eraseIfSettled(tx, after);
  return true;
}

/** Of the payments that `shareUndoing` picks for that amount. */
export async function undoPayment(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
): Promise<boolean> {
  const inCurrency = (await readEntries(tx, order)).filter(({ currency }) => currency === money.currency);
  const held = netOf(inCurrency, "amount");
  if (money.amount > held) throw tooLarge(Math.max(0, held), money.currency);
  const payments = inCurrency.filter(({ kind }) => kind === "payment");
  const standing = payments.map(({ id, method, amount, undone }) => ({
    id,
    method,
    amount: amount - undone,
  }));
  const picked = shareUndoing(standing, money);
  const shares = payments.flatMap((payment) =>
    picked.filter(({ id }) => id === payment.id).map(({ amount }) => ({ payment, amount })),
  );
  return undoShares(tx, services, order, money, shares);
}

/** Of all that still stands of that one payment. A repeat finds nothing left, and changes nothing. */
export async function undoEntry(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  entryId: number,
): Promise<void> {
  const entries = await readEntries(tx, order);
  const payment = entries.find(({ id, kind }) => id === entryId && kind === "payment");
  if (!payment || !isByHand(payment)) throw fieldRefusal("entry_id", ledgerMessages.unknownPayment);
  const { currency, method, value, undone } = payment;
  const amount = payment.amount - undone;
  if (amount === 0) return;
  const unvalued = entries.filter((entry) => entry.currency === currency && entry.rate === null);
  const isHeld =
    payment.rate === null && currency !== order.currency.short_name
      ? amount <= netOf(unvalued, "amount")
      : value - proportionOf(value, undone, payment.amount) <= order.paid;
  if (!isHeld) throw new Refusal(409, ledgerMessages.refundedSince);
  const money = { amount, currency, method, receipt: null, recordedBy: author.user.id };
  await undoShares(tx, services, order, money, [{ payment, amount }]);
  await logOrderChange(tx, author, order, orderChanges.undoing(showMoney(money)));
}
