import type { AdminOrder } from "#contract/admin/orders.ts";
import { byCurrency, type Sum } from "#domain/money/sums.ts";
import { type Exchange, moneyMoved } from "#domain/orders/tenders.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { proposeTender } from "../money/tender-form.ts";

/** How an order's money is likeliest to go back: as it came. */

type Entry = AdminOrder["ledger"][number];

export function isStanding(entry: Entry): boolean {
  return !entry.is_undoing && entry.undone < entry.amount;
}

const movedBy = (entries: Entry[]): Sum[] =>
  byCurrency(entries.flatMap((entry) => moneyMoved({ ...entry, isUndoing: entry.is_undoing })));

const hasValue = (order: AdminOrder, { currency, rate }: Entry): boolean =>
  rate !== null || currency === order.currency;

/** Money that came in another currency with no rate, and so paid nothing of the order. */
export function unvaluedMoney(order: AdminOrder): Sum[] {
  return movedBy(order.ledger.filter((entry) => !hasValue(order, entry))).filter(({ amount }) => amount > 0);
}

/** The order's currencies, each at the rate at which it was last paid, if it was. */
export function refundExchanges(order: AdminOrder): Exchange[] {
  const payments = order.ledger.filter((entry) => entry.kind === "payment" && isStanding(entry)).reverse();
  return order.exchanges.map((exchange) => ({
    ...exchange,
    rate:
      payments.find(({ currency, rate }) => currency === exchange.currency && rate)?.rate ?? exchange.rate,
  }));
}

const methodOf = ({ method }: Entry): "cash" | "transfer" => (method === "cash" ? "cash" : "transfer");

/** For `TenderFields`: by the currency and method of the latest payment. */
export function proposeRefund(order: AdminOrder): FormValues {
  const latest = order.ledger
    .filter((entry) => entry.kind === "payment" && isStanding(entry) && hasValue(order, entry))
    .pop();
  return proposeTender(latest ? { currency: latest.currency, method: methodOf(latest) } : {}, order.currency);
}

/** For all that was paid: a row for each currency and method, if what is held of each can simply be handed back. */
export function proposeWholeRefund(order: AdminOrder): FormValues {
  const valued = order.ledger.filter((entry) => hasValue(order, entry));
  const held = (["transfer", "cash"] as const).flatMap((method) =>
    movedBy(valued.filter((entry) => methodOf(entry) === method))
      .filter(({ amount }) => amount !== 0)
      .map((money) => ({ ...money, method })),
  );
  const canGoBack = held.every(
    ({ amount, currency }) => amount > 0 && order.exchanges.some((each) => each.currency === currency),
  );
  if (held.length === 0 || !canGoBack) return proposeRefund(order);
  // The last row is left to take the rest, whatever the others are changed to.
  const rows = held.map((money, position) =>
    proposeTender(position === held.length - 1 ? { ...money, amount: 0 } : money, order.currency, position),
  );
  return Object.fromEntries(rows.flatMap(Object.entries));
}
