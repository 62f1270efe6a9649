import { eq } from "drizzle-orm";
import type { OrderWatcher } from "#server/orders/records/watchers.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { countAttempt, type Limit } from "#server/platform/http/rate-limit.ts";
import { userIdOf } from "#server/platform/http/visitor.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import { dropHeldMail } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { newsMails, newsMessages } from "./messages.ts";
import { describeLines } from "./news.ts";
import { type NewsRow, sharedCartNews } from "./tables.ts";

/** Anyone can leave any address with a link. */
const MAILS_TO_ONE_ADDRESS: Limit = { name: "shared-cart-mails", max: 10, seconds: 3600 };

export const newsTopic = ({ orderId }: Pick<NewsRow, "orderId">): string => `shared-cart-order:${orderId}`;

async function accountEmail(tx: Db, owner: string): Promise<string | undefined> {
  const id = userIdOf(owner);
  if (id === undefined) return undefined;
  const [user] = await tx.select({ email: users.email }).from(users).where(eq(users.id, id));
  return user?.email ?? undefined;
}

/** The mail has nothing of the payer's: no name, amount, reference or link to the order. */
export async function mailSender(
  tx: Db,
  services: Services,
  news: NewsRow,
  kind: keyof typeof newsMails,
): Promise<void> {
  const to = news.email ?? (await accountEmail(tx, news.owner));
  if (!to || (await countAttempt(tx, services.now(), MAILS_TO_ONE_ADDRESS, to)) > 0) return;
  const { language } = news;
  const { subject, opening, advice } = newsMails[kind];
  await queueMail(tx, services, {
    to,
    language,
    topic: newsTopic(news),
    subject: subject[language],
    paragraphs: [
      `${opening[language]} ${newsMessages.detail(news.orderedAt)[language]}`,
      describeLines(news.lines, language).join("\n"),
      advice[language],
    ],
    action: { label: newsMessages.viewCart[language], url: `${services.config.publicUrl}/cart` },
  });
}

export const sharedCartWatcher: OrderWatcher = {
  /** Whoever sent the order's cart may be counting on an order that is now cancelled. */
  async closed(tx, services, order) {
    const [news] = await tx.select().from(sharedCartNews).where(eq(sharedCartNews.orderId, order.id));
    if (!news) return;
    await dropHeldMail(tx, newsTopic(news));
    if (order.state === "cancelled") await mailSender(tx, services, news, "cancelled");
  },
};
