import { and, eq, ne } from "drizzle-orm";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import type { Language } from "#domain/text/language.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared } from "#server/platform/database/prepared.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Mail } from "#server/platform/mail/tables.ts";
import type { Services } from "#server/platform/services/services.ts";
import { storeSettings } from "./tables.ts";

const selectOwners = prepared((db) =>
  db
    .select({ email: users.email, language: users.language })
    .from(users)
    .where(and(eq(users.role, "owner"), ne(users.email, STAND_IN_OWNER))),
);

/** The owners, or the store's own address while none of them can get mail. */
async function merchants(tx: Db): Promise<{ email: string; language: Language }[]> {
  const owners = (await selectOwners(tx)).flatMap(({ email, language }) =>
    email ? { email, language } : [],
  );
  if (owners.length > 0) return owners;
  const [store] = await tx.select({ email: storeSettings.email }).from(storeSettings);
  return store?.email ? [{ email: store.email, language: "es" }] : [];
}

type Content = Omit<Mail, "to" | "language">;

export async function mailMerchants(
  tx: Db,
  services: Services,
  write: (language: Language) => Content | Promise<Content>,
): Promise<void> {
  for (const { email, language } of await merchants(tx))
    await queueMail(tx, services, { to: email, language, ...(await write(language)) });
}
