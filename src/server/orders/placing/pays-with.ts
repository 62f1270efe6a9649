import type { OrderInput } from "#contract/checkout.ts";
import { cashFault, type PaysWith } from "#domain/orders/pays-with.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { OrderDraft } from "../records/record.ts";

export function paysWithOf(
  { pays_with, pays_with_currency }: Pick<OrderInput, "pays_with" | "pays_with_currency">,
  terms: VisitorTerms,
): PaysWith | null {
  const currency = pays_with_currency?.toUpperCase() ?? terms.currency.code;
  return pays_with === undefined ? null : { amount: pays_with, currency };
}

/** What the order keeps of the draft's answer: nothing, unless cash is still to be handed over. */
export function checkedPaysWith(draft: OrderDraft, total: number): PaysWith | null {
  const { paysWith, paymentForm, delivery, terms } = draft;
  if (!paysWith || paymentForm.kind !== "cash" || delivery.method === "counter" || total === 0) return null;
  if (!paymentForm.currencyCodes.includes(paysWith.currency))
    throw fieldRefusal("pays_with_currency", paymentMessages.noCashIn(paysWith.currency));
  const fault = cashFault(paysWith, total, currencyFormat(terms.currency));
  if (fault) throw fieldRefusal("pays_with", fault);
  return paysWith;
}
