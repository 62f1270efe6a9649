import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { settle } from "#domain/orders/tenders.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { showAmount, showAmounts } from "../amounts.ts";
import { proposeTender } from "./tender-form.ts";
import { useMoneyTexts } from "./texts.ts";

type Owing = Pick<AdminOrder, "pays_with" | "exchanges" | "currency" | "paid" | "cash_to_collect">;

/** What the buyer said they will hand over stops counting once they have paid something, or chosen another way. */
function expectedCash({ pays_with, paid, cash_to_collect }: Owing): Owing["pays_with"] {
  return paid === 0 && cash_to_collect > 0 ? pays_with : null;
}

/** For `TenderFields`: the cash that the buyer announced, if the order still takes its currency. */
export function proposeCash(order: Owing): FormValues {
  const cash = expectedCash(order);
  const isTaken = order.exchanges.some(({ currency }) => currency === cash?.currency);
  return proposeTender(cash && isTaken ? cash : {}, order.currency);
}

/** Tells whoever takes the order what change to carry. */
export function PaysWith({ order }: { order: Owing }): ReactNode {
  const o = useMoneyTexts();
  const cash = expectedCash(order);
  if (!cash) return null;
  const [own] = order.exchanges;
  const exchange = order.exchanges.find(({ currency }) => currency === cash.currency);
  const settled =
    own && exchange && settle(order.cash_to_collect, own, [{ ...exchange, ...cash, method: "cash" }]);
  const change = settled?.tenders.flatMap((tender) => tender.change) ?? [];
  const outcome =
    change.length > 0
      ? o.carry(showAmounts(change))
      : settled && (settled.left > 0 ? o.notEnough : o.noChange.toLowerCase());
  return <p>{[o.paysWith(showAmount(cash.amount, cash.currency)), outcome].filter(Boolean).join(": ")}</p>;
}
