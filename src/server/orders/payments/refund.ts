import { proportionOf, showMoney } from "#domain/money/money.ts";
import { refundDue, refundGivesAway, waivedByRefund } from "#domain/orders/balance.ts";
import type { Exchange } from "#domain/orders/tenders.ts";
import { dueIn, valueAgainst } from "#domain/orders/tenders.ts";
import { shareUndoing } from "#domain/orders/undoing.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Refusal } from "#server/platform/http/refusal.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import type { Money, ValuedMoney } from "../ledger/entries.ts";
import { appendEntry, atFaceValue, markUndone, netOf, readEntries } from "../ledger/entries.ts";
import { stepOf } from "../ledger/exchanges.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { tellBuyer } from "../mail/tell.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { eraseIfSettled } from "../states/erasure.ts";
import { reopenIfUnpaid } from "../states/transitions.ts";
import { formatEntry } from "../views/present.ts";

/** Each function takes a locked order, and gives false when the receipt had been recorded before. */

function tooLarge(amount: number, currency: string): Refusal {
  return fieldRefusal("amount", ledgerMessages.refundTooLarge(showMoney({ amount, currency })));
}

/** Money that paid nothing of the order goes back as it came. Any other is worth what `exchange` makes it. */
async function valueRefund(tx: Db, order: OrderRow, money: Money, named?: Exchange): Promise<ValuedMoney> {
  const own = order.currency.short_name;
  if (money.currency === own) return atFaceValue(order, money);
  const inCurrency = (await readEntries(tx, order)).filter(({ currency }) => currency === money.currency);
  const unvalued = netOf(
    inCurrency.filter(({ rate }) => rate === null),
    "amount",
  );
  const paidAt = inCurrency.find(({ rate }) => rate !== null)?.rate;
  if (!named && (unvalued > 0 || !paidAt)) {
    if (money.amount > unvalued) throw tooLarge(unvalued, money.currency);
    return atFaceValue(order, money);
  }
  const step = stepOf(money.currency, (await readCurrencies(tx)).all);
  const exchange = named ?? { currency: money.currency, rate: paidAt ?? null, step };
  // Rounded to the step, all that is due back, or all that was paid, may be worth a cent more or less.
  const owed = [refundDue(order), order.paid].find((each) => dueIn(each, own, exchange) === money.amount);
  const value = valueAgainst(owed ?? 0, own, { ...exchange, amount: money.amount });
  return { ...money, value, rate: exchange.rate, change: [] };
}

async function append(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: ValuedMoney,
  isUndoing: boolean,
): Promise<OrderRow | null> {
  const value = Math.min(money.value, order.paid);
  const after = await appendEntry(tx, order, {
    ...money,
    value,
    kind: "refund",
    isUndoing,
    createdAt: services.now(),
  });
  if (after && money.value > order.paid) throw tooLarge(order.paid, order.currency.short_name);
  return after;
}

/** Money that went back. Beyond what was due back, it lowers a paid order's price. */
export async function recordRefund(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
  exchange?: Exchange,
): Promise<boolean> {
  const valued = await valueRefund(tx, order, money, exchange);
  if (!(await append(tx, services, order, valued, false))) return false;
  if (refundGivesAway(order, valued.value)) throw fieldRefusal("amount", ledgerMessages.wouldBeFree);
  const after = await updateOrder(tx, order.id, {
    waived: order.waived + waivedByRefund(order, valued.value),
  });
  await tellBuyer(tx, services, after, "refunded", { amount: formatEntry(order, money) });
  await eraseIfSettled(tx, after);
  return true;
}

/** Takes back payments that were recorded by mistake, at the value that they had. The price stays. */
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
  const shares = shareUndoing(standing, money);
  const undoing = { ...money, value: 0, rate: null as string | null, change: [] };
  for (const payment of payments) {
    const share = shares.find(({ id }) => id === payment.id)?.amount;
    if (!share) continue;
    if (payment.change.length > 0 && share < payment.amount)
      throw fieldRefusal("amount", ledgerMessages.undoWhole(showMoney(payment)));
    const worthOf = (part: number): number => proportionOf(payment.value, part, payment.amount);
    undoing.value += worthOf(payment.undone + share) - worthOf(payment.undone);
    undoing.rate ??= payment.rate;
  }
  const added = await append(tx, services, order, undoing, true);
  if (!added) return false;
  await markUndone(tx, shares);
  const after = await reopenIfUnpaid(tx, services, added);
  await tellBuyer(tx, services, after, "undone", { amount: formatEntry(order, money) });
  await eraseIfSettled(tx, after);
  return true;
}
