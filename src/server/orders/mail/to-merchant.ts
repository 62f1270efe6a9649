import { and, eq, ne } from "drizzle-orm";
import { formatPhone } from "#domain/cuba/phone.ts";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import type { Language } from "#domain/text/language.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared } from "#server/platform/database/prepared.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import type { OrderRow } from "../records/tables.ts";
import type { OrderParts } from "../views/parts.ts";
import { DEADLINE_WARNING, LABELS, MERCHANT_NEWS, type MerchantNews } from "./messages.ts";
import { balance, contents, facts, orderTopic } from "./paragraphs.ts";

const selectOwners = prepared((db) =>
  db
    .select({ email: users.email, language: users.language })
    .from(users)
    .where(and(eq(users.role, "owner"), ne(users.email, STAND_IN_OWNER))),
);

/** The owners, or the store's own address while none of them can get mail. */
export async function merchants(tx: Db): Promise<{ email: string; language: Language }[]> {
  const owners = await selectOwners(tx);
  if (owners.length > 0) return owners;
  const [store] = await tx.select({ email: storeSettings.email }).from(storeSettings);
  return store?.email ? [{ email: store.email, language: "es" }] : [];
}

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
