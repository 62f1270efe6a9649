import { isPaid } from "#domain/balance.ts";
import { formatHavanaTime } from "#domain/time-zone.ts";
import type { OrderParts } from "../orders/parts.ts";
import { orderPath } from "../orders/present.ts";
import type { OrderRow } from "../orders/tables.ts";
import { formOfOrder } from "../payments/forms.ts";
import type { PaymentFormRow } from "../payments/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { countAttempt } from "../platform/http/rate-limit.ts";
import { queueMail } from "../platform/mail/queue-mail.ts";
import type { Services } from "../services.ts";
import { BUYER_NEWS, type BuyerNews, LABELS } from "./messages.ts";
import { balance, contents, facts, orderTopic } from "./paragraphs.ts";

/** Anyone can type any address at checkout, and can cause these mails at will. */
const UNPAID_NEWS: BuyerNews[] = ["placed", "cancelled", "expired", "unconfirmed"];
const MAILS_TO_ONE_ADDRESS = { name: "order-mails", max: 40, seconds: 3600 };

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
  const isUnpaidNews = UNPAID_NEWS.includes(news) && order.paid === 0;
  if (isUnpaidNews && (await countAttempt(tx, services.now(), MAILS_TO_ONE_ADDRESS, order.buyer.email)) > 0)
    return;
  const { language, expiresAt } = order;
  const { headline, text } = BUYER_NEWS[news];
  const mustPay =
    expiresAt !== null && !isPaid(order) && (form ?? (await formOfOrder(tx, order))).kind !== "cash";
  const details = [
    ...facts(language, { amount }),
    ...(news === "placed" || news === "reduced" ? await contents(tx, order, language, parts) : []),
    ...(news === "placed" ? [] : balance(order, language)),
  ];
  await queueMail(tx, services, {
    to: order.buyer.email,
    topic: orderTopic(order.id),
    language,
    subject: `${LABELS.order[language]} ${order.reference}: ${headline[language]}`,
    paragraphs: [
      text[language],
      ...details,
      ...facts(language, {
        [mustPay ? "payBy" : "confirmBy"]: expiresAt && formatHavanaTime(expiresAt, language),
      }),
    ],
    action: {
      label: LABELS[mustPay ? "pay" : "view"][language],
      url: services.config.publicUrl + orderPath(order),
    },
  });
}
