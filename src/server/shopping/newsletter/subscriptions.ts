import { and, eq, isNull, lt, not, type SQL, sql } from "drizzle-orm";
import { DAY } from "#domain/time/durations.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { enforceAddressLimit, enforceLimit, type Limit } from "#server/platform/http/rate-limit.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { forgetDone, unlessJustDone } from "#server/platform/http/repeats.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { isToken, newToken } from "#server/platform/tokens.ts";
import { confirmationMail, DAYS_TO_CONFIRM, newsletterMessages, welcomeMail } from "./messages.ts";
import { newsletterSubscriptions as subscriptions } from "./tables.ts";

const PER_EMAIL: Limit = { name: "newsletter-email", max: 3, seconds: 3600 };
/** Generous: much of Cuba shares a few IP addresses. */
const PER_ADDRESS: Limit = { name: "newsletter-address", max: 200, seconds: 3600 };

function hasLapsed(now: Date): SQL {
  const oldest = new Date(now.getTime() - DAYS_TO_CONFIRM * DAY);
  return sql`(${isNull(subscriptions.confirmedAt)} and ${lt(subscriptions.requestedAt, oldest)})`;
}

export async function subscribe(services: Services, email: string, visitor: Visitor): Promise<void> {
  const request = `newsletter ${visitor.key} ${email}`;
  const isListed = (await services.db.$count(subscriptions, eq(subscriptions.email, email))) > 0;
  if (!isListed) await forgetDone(services, request);
  await unlessJustDone(services, request, () => mailSubscriber(services, email, visitor));
}

/** Asking again keeps the token, so the link of a mail that was slow to arrive still works. */
async function mailSubscriber(
  services: Services,
  email: string,
  { language, key, address }: Visitor,
): Promise<void> {
  await enforceLimit(services, PER_EMAIL, email);
  await enforceAddressLimit(services, PER_ADDRESS, { key, address });
  const requestedAt = services.now();
  await services.db.transaction(async (tx) => {
    const row = onlyRow(
      await tx
        .insert(subscriptions)
        .values({ email, language, token: newToken(), requestedAt })
        .onConflictDoUpdate({
          target: subscriptions.email,
          set: {
            requestedAt,
            // Anyone can type an address, so a subscriber's language is not theirs to change.
            language: sql`case when ${isNull(subscriptions.confirmedAt)} then excluded.language else ${subscriptions.language} end`,
          },
        })
        .returning(),
    );
    const write = row.confirmedAt ? welcomeMail : confirmationMail;
    await queueMail(tx, services, { ...write(row, services.config.publicUrl), isUrgent: true });
  });
}

export async function confirm(services: Services, token: string): Promise<void> {
  const now = services.now();
  await services.db.transaction(async (tx) => {
    const isLive = and(eq(subscriptions.token, token), not(hasLapsed(now)));
    const [row] = isToken(token) ? await tx.select().from(subscriptions).where(isLive).for("update") : [];
    if (!row) throw new Refusal(404, newsletterMessages.deadLink);
    if (row.confirmedAt) return;
    await tx.update(subscriptions).set({ confirmedAt: now }).where(eq(subscriptions.id, row.id));
    await queueMail(tx, services, welcomeMail(row, services.config.publicUrl));
  });
}

/** A link that was cut short is refused: saying "done" would leave its owner subscribed. */
export async function unsubscribe({ db }: Services, token: string): Promise<void> {
  if (!isToken(token)) throw new Refusal(404, newsletterMessages.brokenLink);
  await db.delete(subscriptions).where(eq(subscriptions.token, token));
}

export async function forgetUnconfirmed({ db, now }: Services): Promise<void> {
  await db.delete(subscriptions).where(hasLapsed(now()));
}
