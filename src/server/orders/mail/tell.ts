import { formatPhone } from "#domain/cuba/phone.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { DAY, inSeconds } from "#domain/time/durations.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import { fullName } from "#server/people/accounts/present.ts";
import type { Db } from "#server/platform/database/database.ts";
import { countAttempt } from "#server/platform/http/rate-limit.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { paymentFormOf } from "#server/terms/payment-forms/forms.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import { mailMerchants } from "#server/terms/settings/merchants.ts";
import type { Buyer, OrderRow } from "../records/tables.ts";
import { orderTopic } from "../records/write.ts";
import type { OrderParts } from "../views/parts.ts";
import { orderPath } from "../views/present.ts";
import {
  BUYER_NEWS,
  type BuyerNews,
  claimInvitation,
  DEADLINE_WARNING,
  LABELS,
  MERCHANT_NEWS,
  type MerchantNews,
  type News,
  PAYMENT_NOTES,
} from "./messages.ts";
import { balance, contents, facts, howToPay, promisedDay, proofOfDelivery } from "./paragraphs.ts";

const NEWS_WITH_CONTENTS: BuyerNews[] = ["placed", "reduced", "amended", "returned"];
const NEWS_WITH_DAY: BuyerNews[] = ["moved", "scheduled"];

/** Anyone can type any address at checkout, and can cause these mails at will. */
const UNPAID_NEWS: BuyerNews[] = ["placed", "form_changed", "cancelled", "expired", "unconfirmed"];
const MAILS_TO_ONE_ADDRESS = { name: "order-mails", max: 40, seconds: 3600 };
/** For each order, whose link lets anyone go back and forth between forms. */
const FORM_CHANGES = { name: "form-change-mails", max: 5, seconds: inSeconds(365 * DAY) };

async function isOneTooMany(
  tx: Db,
  { now }: Services,
  order: OrderRow,
  address: string,
  news: BuyerNews,
): Promise<boolean> {
  if (news === "form_changed" && (await countAttempt(tx, now(), FORM_CHANGES, String(order.id))) > 0)
    return true;
  const isUnpaidNews = UNPAID_NEWS.includes(news) && order.paid === 0;
  return isUnpaidNews && (await countAttempt(tx, now(), MAILS_TO_ONE_ADDRESS, address)) > 0;
}

interface Known {
  /** These two spare reading what the caller has. */
  parts?: OrderParts;
  form?: PaymentFormRow;
  /** The money that the news is about. */
  amount?: string;
  refunded?: string;
  /** Paragraphs that follow the news. */
  details?: string[];
  /** Of an order that was moved. */
  formerDay?: string | null;
  reason?: string;
  /** Instead of the link to the order. */
  action?: { label: string; url: string };
}

/** A buyer who has deleted their account hears no more. */
export function isMailed(order: OrderRow): order is OrderRow & { buyer: Buyer } {
  return Boolean(order.buyer?.email) && !order.eraseWhenClosed;
}

/** In the language that the order was placed in. */
export async function tellBuyer(
  tx: Db,
  services: Services,
  order: OrderRow,
  news: BuyerNews,
  { parts, form, amount, refunded, details = [], formerDay, reason, action }: Known = {},
): Promise<void> {
  if (!isMailed(order)) return;
  if (await isOneTooMany(tx, services, order, order.buyer.email, news)) return;
  const { language } = order;
  const { headline, text } = BUYER_NEWS[news];
  const payment = howToPay(order, form ?? (await paymentFormOf(tx, order)), news);
  await queueMail(tx, services, {
    to: order.buyer.email,
    topic: orderTopic(order.id),
    language,
    subject: `${LABELS.order[language]} ${order.reference}: ${headline[language]}`,
    paragraphs: [
      text[language],
      ...(news === "delivered" ? await proofOfDelivery(tx, order) : []),
      ...details,
      ...(NEWS_WITH_DAY.includes(news) ? promisedDay(order, language) : []),
      ...facts(language, { formerDay: formerDay && formatDay(formerDay, language), reason }),
      ...facts(language, {
        amount,
        payment: news === "form_changed" && inLanguage(order.paymentFormName, language),
      }),
      ...(NEWS_WITH_CONTENTS.includes(news) ? await contents(tx, order, language, parts) : []),
      ...facts(language, { refunded }),
      ...payment.paragraphs,
      ...(news === "delivered" && order.claimsUntil
        ? [claimInvitation(formatDay(order.claimsUntil, language))[language]]
        : []),
    ],
    action: action ?? {
      label: LABELS[payment.isBuyersTurn ? "pay" : "view"][language],
      url: services.config.publicUrl + orderPath(order),
    },
  });
}

/** `received` is the money that the news is about. */
export async function tellMerchant(
  tx: Db,
  services: Services,
  order: OrderRow,
  news: MerchantNews | News,
  received?: string,
  parts?: OrderParts,
): Promise<void> {
  const { headline, text } = typeof news === "string" ? MERCHANT_NEWS[news] : news;
  const { buyer } = order;
  await mailMerchants(tx, services, async (language) => ({
    topic: orderTopic(order.id),
    subject: `${LABELS.order[language]} ${order.reference}: ${headline[language]}`,
    paragraphs: [
      text[language],
      ...facts(language, {
        received,
        transactionNumber:
          news === "transfer_reported" && (order.reportedTransfer || PAYMENT_NOTES.onlyPicture[language]),
      }),
      ...(news === "placed" ? await contents(tx, order, language, parts) : balance(order, language)),
      ...facts(language, {
        buyer: buyer && [fullName(buyer), formatPhone(buyer.phone), buyer.email].filter(Boolean).join(", "),
      }),
    ],
    action: { label: LABELS.view[language], url: `${services.config.publicUrl}/admin/orders/${order.id}` },
  }));
}

export async function warnMerchant(tx: Db, services: Services, expiring: OrderRow[]): Promise<void> {
  const { subject, text, action } = DEADLINE_WARNING;
  const deadlines = (language: Language): string[] =>
    expiring.map(
      ({ reference, expiresAt }) => `${reference}: ${expiresAt && formatHavanaTime(expiresAt, language)}`,
    );
  await mailMerchants(tx, services, (language) => ({
    usefulUntil: new Date(Math.max(...expiring.map(({ expiresAt }) => Number(expiresAt)))).toISOString(),
    subject: subject(expiring.map(({ reference }) => reference))[language],
    paragraphs: [text[language], deadlines(language).join("\n")],
    action: {
      label: action[language],
      url: `${services.config.publicUrl}/admin/orders?attention=expiring`,
    },
  }));
}
