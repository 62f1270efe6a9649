import { setTimeout as pause } from "node:timers/promises";
import { and, eq, gt } from "drizzle-orm";
import type { PasswordReset } from "#contract/accounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { enforceAddressLimit, enforceLimit, forgetAttempts } from "#server/platform/http/rate-limit.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { unlessJustDone } from "#server/platform/http/repeats.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken, newToken } from "#server/platform/tokens.ts";
import { markConfirmed } from "./email-confirmation.ts";
import type { BrowserMarks } from "./known-browser.ts";
import { accountLimits, RESET_LINK_LIFETIME, RESET_REPEAT_WINDOW } from "./limits.ts";
import { type Link, mailLink, userOfLink } from "./mailed-links.ts";
import { accountMessages, resetMail } from "./messages.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";
import { revokeAccess } from "./sessions.ts";
import { passwordResets, type UserRow, users } from "./tables.ts";
import { takeOver } from "./user-data.ts";

/** Far longer than queueing a mail takes, so that the reply's delay does not tell who has an account. */
const REPLY_MILLISECONDS = 250;

export async function issueResetLink(
  tx: Db,
  { config, now }: Services,
  user: UserRow,
  lifetime: number,
  provesEmail = false,
): Promise<Link> {
  const token = newToken();
  const expiresAt = new Date(now().getTime() + lifetime);
  await tx
    .insert(passwordResets)
    .values({ tokenHash: hashToken(token), userId: user.id, expiresAt, provesEmail });
  return { url: `${config.publicUrl}/${user.email ? "reset-password" : "admin/join"}/${token}`, expiresAt };
}

function mailResetLink(services: Services, email: string): Promise<void> {
  return services.db.transaction(async (tx) => {
    const [user] = await tx.select().from(users).where(eq(users.email, email)).for("key share");
    if (!user) return;
    const link = await issueResetLink(tx, services, user, RESET_LINK_LIFETIME, true);
    await mailLink(tx, services, { ...user, email }, link, resetMail);
  });
}

/** Earlier links stay good, because mail can be slow and arrive out of order. */
export async function requestPasswordReset(
  services: Services,
  visitor: Visitor,
  email: string,
): Promise<void> {
  const [user] = await services.db.select().from(users).where(eq(users.email, email));
  // A new password voids the links, so a request after the change is no repeat.
  await unlessJustDone(services, `reset-mail ${visitor.key} ${email} ${user?.passwordHash}`, async () => {
    await enforceLimit(services, accountLimits.resetMail, email);
    await enforceAddressLimit(services, accountLimits.resetMailByAddress, visitor);
    await Promise.all([pause(REPLY_MILLISECONDS), mailResetLink(services, email)]);
  });
}

/** The user, if this browser has already set this same password with this link. */
async function repeatedReset(
  services: Services,
  browser: string,
  { token, password }: PasswordReset,
): Promise<UserRow | undefined> {
  const [row] = await services.db
    .select({ user: users })
    .from(passwordResets)
    .innerJoin(users, eq(users.id, passwordResets.userId))
    .where(
      and(
        eq(passwordResets.tokenHash, hashToken(token)),
        eq(passwordResets.spentBy, browser),
        gt(passwordResets.expiresAt, services.now()),
      ),
    );
  if (!row?.user.email) return undefined;
  await enforceLimit(services, accountLimits.currentPassword, row.user.email);
  return (await verifyPassword(row.user.passwordHash, password)) ? row.user : undefined;
}

/** A repeat after a lost reply is answered as the first was, and changes nothing. */
export async function resetPassword(
  services: Services,
  { key }: Visitor,
  reset: PasswordReset,
  marks: BrowserMarks,
): Promise<UserRow> {
  const user =
    (await spendResetLink(services, key, reset, marks)) ?? (await repeatedReset(services, key, reset));
  if (!user) throw fieldRefusal("token", accountMessages.deadResetLink);
  return user;
}

async function spendResetLink(
  services: Services,
  browser: string,
  { token, password, keep_data }: PasswordReset,
  marks: BrowserMarks,
): Promise<UserRow | undefined> {
  const found = await userOfLink(services, passwordResets, token);
  if (!found) return undefined;

  const passwordHash = await hashPassword(password);
  return services.db.transaction(async (tx) => {
    const [user] = await tx.select().from(users).where(eq(users.id, found.id)).for("no key update");
    // With the user's row held, only one of two parallel uses still finds the link.
    const [link] = await tx
      .select()
      .from(passwordResets)
      .where(eq(passwordResets.tokenHash, hashToken(token)));
    if (!user || !link || link.spentBy) return undefined;
    await tx.update(users).set({ passwordHash }).where(eq(users.id, user.id));
    await revokeAccess(tx, user.id);
    const expiresAt = new Date(services.now().getTime() + RESET_REPEAT_WINDOW);
    await tx.insert(passwordResets).values({ ...link, spentBy: browser, expiresAt });
    await takeOver(tx, services, user, marks, keep_data);
    if (link.provesEmail) await markConfirmed(tx, services, user);
    // Whoever was locked out, by their own guesses or a stranger's, can log in at once.
    for (const guesses of [accountLimits.login, accountLimits.loginFromKnownBrowser])
      await forgetAttempts(tx, guesses, found.email);
    return { ...user, passwordHash };
  });
}
