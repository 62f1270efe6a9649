import { setTimeout as pause } from "node:timers/promises";
import { and, eq, getTableColumns, gt } from "drizzle-orm";
import type { PasswordReset } from "#contract/accounts.ts";
import type { Db } from "../platform/database/database.ts";
import { enforceAddressLimit, enforceLimit, forgetAttempts } from "../platform/http/rate-limit.ts";
import { fieldRefusal } from "../platform/http/refusal.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import { queueMail } from "../platform/mail/queue-mail.ts";
import { hashToken, newToken } from "../platform/tokens.ts";
import type { Services } from "../services.ts";
import { accountLimits, RESET_LINK_LIFETIME } from "./limits.ts";
import { accountMessages, resetMail } from "./messages.ts";
import { hashPassword } from "./passwords.ts";
import { revokeAccess } from "./sessions.ts";
import { passwordResets, type UserRow, users } from "./tables.ts";

/** Far longer than queueing a mail takes, so that the reply's delay does not tell who has an account. */
const REPLY_MILLISECONDS = 250;

export async function issueResetLink(
  tx: Db,
  { config, now }: Services,
  user: UserRow,
  lifetime: number,
): Promise<{ url: string; expiresAt: Date }> {
  const token = newToken();
  const expiresAt = new Date(now().getTime() + lifetime);
  await tx.insert(passwordResets).values({ tokenHash: hashToken(token), userId: user.id, expiresAt });
  return { url: `${config.publicUrl}/reset-password/${token}`, expiresAt };
}

function mailResetLink(services: Services, email: string): Promise<void> {
  return services.db.transaction(async (tx) => {
    const [user] = await tx.select().from(users).where(eq(users.email, email)).for("key share");
    if (!user) return;
    const { url } = await issueResetLink(tx, services, user, RESET_LINK_LIFETIME);
    const { language } = user;
    await queueMail(tx, services, {
      to: email,
      language,
      subject: resetMail.subject[language],
      paragraphs: [resetMail.request[language], resetMail.notYou[language]],
      action: { label: resetMail.action[language], url },
    });
  });
}

/** Earlier links stay good, because mail can be slow and arrive out of order. */
export async function requestPasswordReset(
  services: Services,
  visitor: Visitor,
  email: string,
): Promise<void> {
  await enforceLimit(services, accountLimits.resetMail, email);
  await enforceAddressLimit(services, accountLimits.resetMailByAddress, visitor);
  await Promise.all([pause(REPLY_MILLISECONDS), mailResetLink(services, email)]);
}

export async function resetLinkUser({ db, now }: Services, token: string): Promise<UserRow | undefined> {
  const [user] = await db
    .select(getTableColumns(users))
    .from(passwordResets)
    .innerJoin(users, eq(users.id, passwordResets.userId))
    .where(and(eq(passwordResets.tokenHash, hashToken(token)), gt(passwordResets.expiresAt, now())));
  return user;
}

export async function spendResetLink(services: Services, { token, password }: PasswordReset): Promise<void> {
  const deadLink = fieldRefusal("token", accountMessages.deadResetLink);
  const user = await resetLinkUser(services, token);
  if (!user) throw deadLink;
  const passwordHash = await hashPassword(password);

  await services.db.transaction(async (tx) => {
    await tx.update(users).set({ passwordHash }).where(eq(users.id, user.id));
    // With the user's row held, only one of two parallel uses still finds the link.
    const isUnspent = await tx.$count(passwordResets, eq(passwordResets.tokenHash, hashToken(token)));
    if (!isUnspent) throw deadLink;
    await revokeAccess(tx, user.id);
    // Whoever was locked out, by their own guesses or a stranger's, can log in at once.
    await forgetAttempts(tx, accountLimits.login, user.email);
  });
}
