import type { Tendered } from "#contract/admin/tenders.ts";
import { formatTotal, showMoney } from "#domain/money/money.ts";
import { refundDue, refundGivesAway, waivedByRefund } from "#domain/orders/balance.ts";
import type { Exchange } from "#domain/orders/tenders.ts";
import { dueIn, settle, valueAgainst } from "#domain/orders/tenders.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Refusal } from "#server/platform/http/refusal.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import type { Money, ValuedMoney } from "../ledger/entries.ts";
import { appendEntry, atFaceValue, netOf, readEntries } from "../ledger/entries.ts";
import { namedExchange, ownExchange, stepOf } from "../ledger/exchanges.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { tellBuyer } from "../mail/tell.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { eraseIfSettled } from "../states/erasure.ts";
import { formatEntry } from "../views/present.ts";
import { receiptTaken } from "./receipts.ts";

/** Money that goes back. Each function takes a locked order. */

export function tooLarge(amount: number, currency: string): Refusal {
  return fieldRefusal("amount", ledgerMessages.refundTooLarge(showMoney({ amount, currency })));
}

/** Money that paid nothing of the order goes back as it came. Any other is worth what `exchange` makes it. */
async function valueRefund(tx: Db, order: OrderRow, money: Money, named?: Exchange): Promise<ValuedMoney> {
  const own = order.currency.short_name;
  const step = stepOf(money.currency, (await readCurrencies(tx)).all);
  function valuedAt(rate: string | null): ValuedMoney {
    const means = {
      currency: money.currency,
      rate,
      step,
      method: money.method === "cash" ? ("cash" as const) : undefined,
    };
    // Rounded to the step, all that is due back, or all that was paid, may be worth a little more or less.
    const owed = [refundDue(order), order.paid].find((each) => dueIn(each, own, means) === money.amount);
    return {
      ...money,
      value: valueAgainst(owed ?? 0, own, { ...means, amount: money.amount }),
      rate,
      change: [],
    };
  }
  if (money.currency === own) return valuedAt(null);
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
  return valuedAt(named?.rate ?? paidAt ?? null);
}

export async function appendRefund(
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

/** Money that went back. Beyond what was due back, it lowers a paid order's price. False for a known receipt. */
export async function recordRefund(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
  exchange?: Exchange,
): Promise<boolean> {
  const valued = await valueRefund(tx, order, money, exchange);
  if (!(await appendRefund(tx, services, order, valued, false))) return false;
  if (refundGivesAway(order, valued.value)) throw fieldRefusal("amount", ledgerMessages.wouldBeFree);
  const after = await updateOrder(tx, order.id, {
    waived: order.waived + waivedByRefund(order, valued.value),
  });
  await tellBuyer(tx, services, after, "refunded", { amount: formatEntry(order, money) });
  await eraseIfSettled(tx, after);
  return true;
}

/** Money may go back at the rate at which it came, whoever allowed that one. Any other rate has the usual bounds. */
export async function refundExchange(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  { currency = order.currency.short_name, rate }: { currency?: string; rate?: string },
  at = "",
): Promise<Exchange> {
  const { all } = await readCurrencies(tx);
  const paidAt = (await readEntries(tx, order)).find(
    (entry) => entry.currency === currency && entry.rate !== null && (rate ?? entry.rate) === entry.rate,
  )?.rate;
  return paidAt
    ? { currency, rate: paidAt, step: stepOf(currency, all) }
    : namedExchange(order, all, author, { currency, rate }, at);
}

/** Records what is handed back of what is due back, and no more, so the price stays. It tells nobody. */
export async function refundTenders(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  tenders: Tendered["tenders"],
): Promise<{ after: OrderRow; handedBack: ValuedMoney[] }> {
  const given = [];
  for (const [position, tender] of tenders.entries()) {
    const exchange = await refundExchange(tx, author, order, tender, `tenders.${position}.`);
    given.push({ ...tender, ...exchange, receipt: tender.receipt?.toUpperCase() ?? null, position });
  }
  const due = refundDue(order);
  const own = ownExchange(order, (await readCurrencies(tx)).all);
  const settled = settle(due, own, given).tenders;
  const isTooMuch = settled.reduce((sum, { value }) => sum + value, 0) > due;
  const beyond = isTooMuch ? settled[0] : settled.find(({ change }) => change.length > 0);
  if (beyond)
    throw fieldRefusal(
      `tenders.${beyond.position}.amount`,
      ledgerMessages.moreThanDueBack(formatTotal(due, order.currency)),
    );
  const handedBack = settled.map(({ step, position, ...money }) => ({
    ...money,
    recordedBy: author.user.id,
  }));
  let after = order;
  for (const money of handedBack) {
    const added = await appendRefund(tx, services, after, money, false);
    if (!added) throw await receiptTaken(tx, "refund", money);
    await logOrderChange(tx, author, order, orderChanges.refund(showMoney(money)));
    after = added;
  }
  return { after, handedBack };
}
