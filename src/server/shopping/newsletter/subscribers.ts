import { and, desc, eq, isNotNull, isNull, sql } from "drizzle-orm";
import type { Subscriber, SubscriberQuery } from "#contract/admin/subscribers.ts";
import type { Page } from "#contract/envelopes.ts";
import type { Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import { BYTE_ORDER_MARK, toCsv } from "#server/platform/csv.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import type { Services } from "#server/platform/services/services.ts";
import { unsubscribePagePath } from "./messages.ts";
import { type SubscriptionRow, newsletterSubscriptions as subscriptions } from "./tables.ts";

const PAGE_SIZE = 25;
const IN_STATE = {
  confirmed: isNotNull(subscriptions.confirmedAt),
  pending: isNull(subscriptions.confirmedAt),
};
const COLUMNS = {
  es: ["correo", "idioma", "desde", "enlace_de_baja"],
  en: ["email", "language", "since", "unsubscribe_url"],
};

function present({ id, email, language, confirmedAt, requestedAt }: SubscriptionRow): Subscriber {
  return {
    id,
    email,
    language,
    state: confirmedAt ? "confirmed" : "pending",
    since: (confirmedAt ?? requestedAt).toISOString(),
  };
}

export async function findSubscribers(
  db: Db,
  query: SubscriberQuery,
  language: Language,
): Promise<Page<Subscriber>> {
  // Addresses are stored in lower case, and have no accents.
  const part = query.search?.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = and(
    query.state && IN_STATE[query.state],
    part ? sql`strpos(${subscriptions.email}, ${part}) > 0` : undefined,
  );
  const window = pageWindow(query, PAGE_SIZE);
  const rows = await db
    .select()
    .from(subscriptions)
    .where(wanted)
    .orderBy(desc(subscriptions.id))
    .limit(window.limit)
    .offset(window.offset);
  return toPage(rows.map(present), await db.$count(subscriptions, wanted), window, language);
}

export async function subscribersCsv({ db, config }: Services, language: Language): Promise<string> {
  const rows = await db.select().from(subscriptions).where(IN_STATE.confirmed).orderBy(subscriptions.id);
  const cells = rows.map((row) => [
    row.email,
    row.language,
    row.confirmedAt && havanaDay(row.confirmedAt),
    config.publicUrl + unsubscribePagePath(row.token),
  ]);
  return BYTE_ORDER_MARK + toCsv([COLUMNS[language], ...cells]);
}

/** A subscriber who has already left is no error: the address is gone either way. */
export async function removeSubscriber(tx: Db, author: Author, id: number): Promise<void> {
  const removed = await tx.delete(subscriptions).where(eq(subscriptions.id, id)).returning();
  const summary = { es: "Quitó a un suscriptor", en: "Removed a subscriber" };
  if (removed.length > 0) await logChange(tx, author, { area: "settings", summary });
}
