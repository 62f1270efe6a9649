import { inLanguage } from "#domain/text/language.ts";
import { DAY, inSeconds } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { countAttempt } from "#server/platform/http/rate-limit.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { formOfOrder } from "#server/terms/payment-forms/forms.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import type { OrderRow } from "../records/tables.ts";
import { orderTopic } from "../records/write.ts";
import type { OrderParts } from "../views/parts.ts";
import { orderPath } from "../views/present.ts";
import { howToPay } from "./how-to-pay.ts";
import { BUYER_NEWS, type BuyerNews, LABELS } from "./messages.ts";
import { contents, facts } from "./paragraphs.ts";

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
}

/** In the language that the order was placed in. A buyer who has deleted their account hears no more. */
export async function tellBuyer(
  tx: Db,
  services: Services,
  order: OrderRow,
  news: BuyerNews,
  { parts, form, amount }: Known = {},
): Promise<void> {
  if (!order.buyer || order.eraseWhenClosed) return;
  if (await isOneTooMany(tx, services, order, order.buyer.email, news)) return;
  const { language } = order;
  const { headline, text } = BUYER_NEWS[news];
  const payment = howToPay(order, form ?? (await formOfOrder(tx, order)), news);
  await queueMail(tx, services, {
    to: order.buyer.email,
    topic: orderTopic(order.id),
    language,
    subject: `${LABELS.order[language]} ${order.reference}: ${headline[language]}`,
    paragraphs: [
      text[language],
      ...facts(language, {
        amount,
        payment: news === "form_changed" && inLanguage(order.paymentFormName, language),
      }),
      ...(news === "placed" || news === "reduced" ? await contents(tx, order, language, parts) : []),
      ...payment.paragraphs,
    ],
    action: {
      label: LABELS[payment.isBuyersTurn ? "pay" : "view"][language],
      url: services.config.publicUrl + orderPath(order),
    },
  });
}
