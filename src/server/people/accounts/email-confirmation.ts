import { eq } from "drizzle-orm";
import type { ConfirmationLink, EmailConfirmation } from "#contract/accounts.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { enforceLimit } from "#server/platform/http/rate-limit.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { unlessJustDone } from "#server/platform/http/repeats.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken, newToken } from "#server/platform/tokens.ts";
import { lockUser } from "./access.ts";
import { type BrowserMarks, isKnownBrowser } from "./known-browser.ts";
import { accountLimits, CONFIRMATION_LINK_LIFETIME } from "./limits.ts";
import { mailLink, userOfLink } from "./mailed-links.ts";
import { accountMessages, confirmationMail } from "./messages.ts";
import { verifyPassword } from "./passwords.ts";
import { emailConfirmations, hasConfirmedEmail, type UserRow, type UserWithEmail, users } from "./tables.ts";
import { adoptByEmail } from "./user-data.ts";

/** The mail does not name the account's holder: whoever registers can type any name. */
export async function mailConfirmationLink(tx: Db, services: Services, user: UserWithEmail): Promise<void> {
  const token = newToken();
  const expiresAt = new Date(services.now().getTime() + CONFIRMATION_LINK_LIFETIME);
  await tx.insert(emailConfirmations).values({ tokenHash: hashToken(token), userId: user.id, expiresAt });
  const url = `${services.config.publicUrl}/confirm-email/${token}`;
  await mailLink(tx, services, user, { url, expiresAt }, confirmationMail);
}

export async function requestConfirmation(services: Services, user: UserWithEmail): Promise<void> {
  if (hasConfirmedEmail(user)) throw new Refusal(409, accountMessages.emailConfirmed);
  await unlessJustDone(services, `confirmation-mail ${user.id}`, async () => {
    await enforceLimit(services, accountLimits.confirmationMail, user.email);
    await services.db.transaction(async (tx) => {
      await lockUser(tx, user);
      await mailConfirmationLink(tx, services, user);
    });
  });
}

/** For a user whose row is held. From now on, what goes by their address is theirs. */
export async function markConfirmed(tx: Db, services: Services, { id }: UserRow): Promise<void> {
  const rows = await tx.update(users).set({ emailStatus: "confirmed" }).where(eq(users.id, id)).returning();
  await adoptByEmail(tx, services, onlyRow(rows));
}

async function userToConfirm(services: Services, token: string): Promise<UserWithEmail> {
  const user = await userOfLink(services, emailConfirmations, token);
  if (!user) throw new Refusal(404, accountMessages.deadResetLink);
  return user;
}

/** The link alone is not enough: the owner of the address would hand their orders to a stranger who registered it. */
function needsPassword(user: UserRow, visitor: Visitor, marks: BrowserMarks): boolean {
  return !hasConfirmedEmail(user) && visitor.user?.id !== user.id && !isKnownBrowser(marks, user);
}

export async function describeConfirmationLink(
  services: Services,
  visitor: Visitor,
  marks: BrowserMarks,
  token: string,
): Promise<ConfirmationLink> {
  const user = await userToConfirm(services, token);
  return {
    email: user.email,
    is_confirmed: hasConfirmedEmail(user),
    needs_password: needsPassword(user, visitor, marks),
  };
}

/** Safe to repeat. */
export async function confirmEmail(
  services: Services,
  visitor: Visitor,
  marks: BrowserMarks,
  { token, password }: EmailConfirmation,
): Promise<void> {
  const user = await userToConfirm(services, token);
  if (needsPassword(user, visitor, marks)) {
    await enforceLimit(services, accountLimits.currentPassword, user.email);
    if (!(await verifyPassword(user.passwordHash, password ?? "")))
      throw fieldRefusal("password", accountMessages.notItsPassword);
  }
  await services.db.transaction(async (tx) => {
    await lockUser(tx, user);
    await markConfirmed(tx, services, user);
  });
}
