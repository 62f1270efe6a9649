import { transferSettings } from "#contract/admin/payment-forms.ts";
import type { Order } from "#contract/orders.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { formatTotal } from "#domain/money/money.ts";
import { isPaidUp } from "#domain/orders/amendment.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import type { Language } from "#domain/text/language.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import { withReportedTransfer } from "../records/reported-transfer.ts";
import type { OrderRow } from "../records/tables.ts";
import { transferDetails } from "../transfers/transfer-info.ts";
import { type OrderParts, readHistory, readOrderParts } from "../views/parts.ts";
import { presentOrder } from "../views/present.ts";
import { deliveredAt } from "../views/proof.ts";
import {
  type BuyerNews,
  ESTIMATE_NOTES,
  LABELS,
  MISSING_CHOICE_NAMES,
  PAYMENT_NOTES,
  PHOTO_NOTE,
} from "./messages.ts";

/** One "Label: value" line for each fact that has a value. No paragraph when none has. */
export function facts(
  language: Language,
  values: Partial<Record<keyof typeof LABELS, string | null | false | undefined>>,
): string[] {
  const lines = Object.entries(values).flatMap(([label, value]) =>
    value ? [`${LABELS[label as keyof typeof LABELS][language]}: ${value}`] : [],
  );
  return lines.length > 0 ? [lines.join("\n")] : [];
}

export function promisedDay({ deliveryDay, shippingMethod }: OrderRow, language: Language): string[] {
  const label = shippingMethod === "local_pickup" ? "pickupDay" : "deliveryDay";
  return facts(language, { [label]: deliveryDay && formatDay(deliveryDay, language) });
}

function estimateMark(isEstimate: boolean | undefined, language: Language): string {
  return isEstimate ? ` (${ESTIMATE_NOTES.mark[language]})` : "";
}

function lineText(line: Order["products"][number], language: Language): string {
  const mark = estimateMark(line.is_estimate, language);
  const parts = line.parts?.map((part) => `\n– ${showLine(part)}`) ?? [];
  return `${showLine(line)}: ${line.calculatedPriceFormatted}${mark}${parts.join("")}`;
}

/** What was ordered, what it costs and where it goes. `known` spares reading parts that the caller has. */
export async function contents(
  db: Db,
  row: OrderRow,
  language: Language,
  known?: OrderParts,
): Promise<string[]> {
  const order = presentOrder(row, known ?? (await readOrderParts(db, [row.id]))(row.id), language);
  const { beneficiary, shipmentData, changes, if_missing } = order;
  const isEstimate = order.products.some((line) => line.is_estimate);
  // Earlier changes have had their own mail.
  const latest = changes?.filter(({ at }) => at === changes.at(-1)?.at).map(({ text }) => `• ${text}`);
  return [
    ...(latest ? [latest.join("\n"), `${LABELS.asItStands[language]}:`] : []),
    order.products.map((line) => lineText(line, language)).join("\n"),
    ...(isEstimate && !isPaidUp(withReportedTransfer(row)) ? [ESTIMATE_NOTES.text[language]] : []),
    ...facts(language, {
      coupon: order.coupon,
      discount: order.discount && `−${order.discount.amountFormatted}`,
      shipping: shipmentData.amountFormatted,
      total: order.totalFormatted + estimateMark(isEstimate, language),
      notCharged: order.not_charged && `−${order.not_charged.amountFormatted}`,
      payment: order.paymentMethod,
      paysWith: order.paysWithFormatted,
      ifMissing: !changes && if_missing && MISSING_CHOICE_NAMES[if_missing][language],
    }),
    ...facts(language, { recipient: beneficiary && `${beneficiary.name}, ${beneficiary.phone}` }),
    [shipmentData.label, shipmentData.address].filter(Boolean).join(": "),
    ...(isClosed(row.state) ? [] : promisedDay(row, language)),
    ...facts(
      language,
      !changes
        ? {
            secondPhone: order.second_phone,
            courierNote: order.courier_note,
            giftMessage: order.gift_message,
          }
        : {},
    ),
  ];
}

/** The photo comes apart, after this mail is written, so the mail can only say where it will be. */
export async function proofOfDelivery(db: Db, order: OrderRow): Promise<string[]> {
  const { language, receivedBy } = order;
  const at = deliveredAt((await readHistory(db, [order.id]))(order.id));
  const mayHavePhoto = order.courierId !== null || receivedBy !== null;
  return [
    ...facts(language, { receivedBy, deliveredAt: at && formatHavanaTime(at, language) }),
    ...(mayHavePhoto ? [PHOTO_NOTE[language]] : []),
  ];
}

/** What either side still owes. */
export function balance(order: OrderRow, language: Language): string[] {
  const ifAny = (amount: number): string | false => amount > 0 && formatTotal(amount, order.currency);
  // Cash taken at the door may be recorded after the delivery is.
  const due = order.state !== "delivered" && ifAny(balanceDue(order));
  return facts(language, { due, refundDue: ifAny(refundDue(order)) });
}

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
    if ((news === "delivered" || news === "photo_added") && form.kind === "cash") return [];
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
