import { and, eq, getTableColumns, gt, isNull } from "drizzle-orm";
import type { Localized } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import {
  type emailConfirmations,
  hasEmail,
  type passwordResets,
  type UserWithEmail,
  users,
} from "./tables.ts";

/** The user that a link was made for, until it is spent or expires. */
export async function userOfLink(
  { db, now }: Services,
  links: typeof passwordResets | typeof emailConfirmations,
  token: string,
): Promise<UserWithEmail | undefined> {
  const isUnspent = "spentBy" in links ? isNull(links.spentBy) : undefined;
  const [user] = await db
    .select(getTableColumns(users))
    .from(links)
    .innerJoin(users, eq(users.id, links.userId))
    .where(and(eq(links.tokenHash, hashToken(token)), gt(links.expiresAt, now()), isUnspent));
  // The link of a courier with no email sets no password: see `courierOfLink`.
  return user && hasEmail(user) ? user : undefined;
}

export interface Link {
  url: string;
  expiresAt: Date;
}

/** Unsent, the mail is dropped when the link expires or the account is erased. */
export function mailLink(
  tx: Db,
  services: Services,
  user: UserWithEmail,
  { url, expiresAt }: Link,
  texts: { subject: Localized; paragraphs: Localized[]; action: Localized },
): Promise<void> {
  const { email, language } = user;
  return queueMail(tx, services, {
    to: email,
    topic: userOwner(user),
    usefulUntil: expiresAt.toISOString(),
    isUrgent: true,
    language,
    subject: texts.subject[language],
    paragraphs: texts.paragraphs.map((text) => text[language]),
    action: { label: texts.action[language], url },
  });
}
