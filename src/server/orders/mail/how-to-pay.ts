import { transferSettings } from "#contract/admin/payment-forms.ts";
import { formatTotal } from "#domain/money/money.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import type { OrderRow } from "../records/tables.ts";
import { transferDetails } from "../transfers/transfer-info.ts";
import { type BuyerNews, PAYMENT_NOTES } from "./messages.ts";
import { balance, facts } from "./paragraphs.ts";

/** Nothing for a form that is no transfer, or that the store no longer offers for this order's currency. */
function transferInstructions(order: OrderRow, form: PaymentFormRow): string[] | undefined {
  const { language, currency } = order;
  const takesCurrency = form.currencyCodes.length === 0 || form.currencyCodes.includes(currency.short_name);
  if (form.kind !== "transfer" || !form.isActive || !takesCurrency) return undefined;
  const settings = transferSettings.safeParse(form.settings).data;
  if (!settings) return undefined;
  const { instructions, fields } = transferDetails(settings, language);
  const toCopy = [
    ...facts(language, { toTransfer: formatTotal(balanceDue(order), currency) }),
    ...fields.map(({ label, value }) => `${label}: ${value}`),
    ...facts(language, { reference: order.reference }),
  ];
  return [instructions, toCopy.join("\n"), PAYMENT_NOTES.afterTransfer[language]];
}

function whatIsOwed(order: OrderRow, form: PaymentFormRow, news: BuyerNews, isReported: boolean): string[] {
  const { language } = order;
  const due = balanceDue(order);
  if (due === 0) return balance(order, language);
  if (order.state === "delivered") {
    // This mail leaves as the cash changes hands, before anyone could record the payment.
    if (news === "delivered" && form.kind === "cash") return [];
    return [PAYMENT_NOTES.unrecorded(formatTotal(due, order.currency))[language]];
  }
  if (isReported) return [PAYMENT_NOTES.reported[language]];
  // The first mail has just given the total.
  const owed = news === "placed" ? [] : balance(order, language);
  if (form.kind === "cash") return [...owed, PAYMENT_NOTES.onDelivery[language]];
  const warning = order.reportedTransfer === null ? [] : [PAYMENT_NOTES.notTwice[language]];
  return [...warning, ...(transferInstructions(order, form) ?? owed)];
}

/** What a buyer's mail says of the money: who owes what, how to pay it, and until when. */
export function howToPay(
  order: OrderRow,
  form: PaymentFormRow,
  news: BuyerNews,
): { paragraphs: string[]; isBuyersTurn: boolean } {
  const { language, expiresAt } = order;
  // Whoever chooses a form means to pay by it, whatever they reported before.
  const isReported = form.kind === "transfer" && order.reportedTransfer !== null && news !== "form_changed";
  const isBuyersTurn =
    balanceDue(order) > 0 && order.state !== "delivered" && form.kind !== "cash" && !isReported;
  const deadline = expiresAt && formatHavanaTime(expiresAt, language);
  return {
    paragraphs: [
      ...whatIsOwed(order, form, news, isReported),
      ...facts(language, { [isBuyersTurn ? "payBy" : "confirmBy"]: deadline }),
    ],
    isBuyersTurn,
  };
}
