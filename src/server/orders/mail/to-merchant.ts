import { formatPhone } from "#domain/cuba/phone.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import type { Db } from "#server/platform/database/database.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { merchants } from "#server/terms/settings/merchants.ts";
import type { OrderRow } from "../records/tables.ts";
import { orderTopic } from "../records/write.ts";
import type { OrderParts } from "../views/parts.ts";
import { DEADLINE_WARNING, LABELS, MERCHANT_NEWS, type MerchantNews } from "./messages.ts";
import { balance, contents, facts } from "./paragraphs.ts";

/** `received` is the money that the news is about. */
export async function tellMerchant(
  tx: Db,
  services: Services,
  order: OrderRow,
  news: MerchantNews,
  received?: string,
  parts?: OrderParts,
): Promise<void> {
  const { headline, text } = MERCHANT_NEWS[news];
  const { buyer } = order;
  for (const { email, language } of await merchants(tx)) {
    await queueMail(tx, services, {
      to: email,
      topic: orderTopic(order.id),
      language,
      subject: `${LABELS.order[language]} ${order.reference}: ${headline[language]}`,
      paragraphs: [
        text[language],
        ...facts(language, {
          received,
          transactionNumber: news === "transfer_reported" && order.reportedTransfer,
        }),
        ...(news === "placed" ? await contents(tx, order, language, parts) : balance(order, language)),
        ...facts(language, {
          buyer: buyer && `${buyer.name} ${buyer.lastName}, ${formatPhone(buyer.phone)}, ${buyer.email}`,
        }),
      ],
      action: { label: LABELS.view[language], url: `${services.config.publicUrl}/admin/orders/${order.id}` },
    });
  }
}

export async function warnMerchant(tx: Db, services: Services, expiring: OrderRow[]): Promise<void> {
  const { subject, text, action } = DEADLINE_WARNING;
  for (const { email, language } of await merchants(tx)) {
    const deadlines = expiring.map(
      ({ reference, expiresAt }) => `${reference}: ${expiresAt && formatHavanaTime(expiresAt, language)}`,
    );
    await queueMail(tx, services, {
      to: email,
      language,
      usefulUntil: new Date(Math.max(...expiring.map(({ expiresAt }) => Number(expiresAt)))).toISOString(),
      subject: subject(expiring.map(({ reference }) => reference))[language],
      paragraphs: [text[language], deadlines.join("\n")],
      action: {
        label: action[language],
        url: `${services.config.publicUrl}/admin/orders?attention=expiring`,
      },
    });
  }
}
