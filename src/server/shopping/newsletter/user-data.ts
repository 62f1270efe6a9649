import { eq } from "drizzle-orm";
import { hasConfirmedEmail } from "#server/people/accounts/tables.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { newsletterSubscriptions as subscriptions } from "./tables.ts";

export const newsletterData: UserDataPart = {
  name: "newsletter",

  async collect(db, user) {
    if (!hasConfirmedEmail(user)) return null;
    const { email, language, requestedAt, confirmedAt } = subscriptions;
    const [subscription] = await db
      .select({ email, language, requested_at: requestedAt, confirmed_at: confirmedAt })
      .from(subscriptions)
      .where(eq(email, user.email));
    return subscription ?? null;
  },

  async erase(tx, user) {
    if (hasConfirmedEmail(user)) await tx.delete(subscriptions).where(eq(subscriptions.email, user.email));
  },
};
