import { and, eq } from "drizzle-orm";
import type { Credentials } from "#contract/accounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { enforceAddressLimit, enforceLimit, forgetAttempts } from "#server/platform/http/rate-limit.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { guestOwner, type SessionCookie, type Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type BrowserMarks, isKnownBrowser } from "./known-browser.ts";
import { accountLimits, REMEMBERED_SESSION_LIFETIME, SESSION_LIFETIME } from "./limits.ts";
import { accountMessages } from "./messages.ts";
import { NO_PASSWORD, verifyPassword } from "./passwords.ts";
import { startSession } from "./sessions.ts";
import { type UserRow, users } from "./tables.ts";

/** For a user whose row is held, and who has shown who they are. */
export async function welcome(
  tx: Db,
  services: Services,
  visitor: Visitor,
  user: UserRow,
  lifetime: number,
): Promise<{ user: UserRow; session: SessionCookie }> {
  for (const part of services.userDataParts) await part.adoptGuest?.(tx, guestOwner(visitor.key), user);
  return { user, session: await startSession(tx, user.id, lifetime, services.now()) };
}

export async function logIn(
  services: Services,
  visitor: Visitor,
  { email, password, remember = false }: Credentials,
  marks: BrowserMarks,
): Promise<{ user: UserRow; session: SessionCookie }> {
  const [found] = await services.db.select().from(users).where(eq(users.email, email));
  // The user's own browsers have a count of their own, which no stranger's guesses use up.
  const isKnown = found !== undefined && isKnownBrowser(marks, found);
  const guesses = isKnown ? accountLimits.loginFromKnownBrowser : accountLimits.login;
  await enforceLimit(services, guesses, email);
  if (!isKnown) await enforceAddressLimit(services, accountLimits.loginByAddress, visitor);

  const isRight = await verifyPassword(found?.passwordHash ?? NO_PASSWORD, password);
  if (!found || !isRight) throw new Refusal(400, accountMessages.wrongCredentials);

  return services.db.transaction(async (tx) => {
    // No row comes back if the password was changed while it was being checked.
    const [user] = await tx
      .update(users)
      .set({ language: visitor.language })
      .where(and(eq(users.id, found.id), eq(users.passwordHash, found.passwordHash)))
      .returning();
    if (!user) throw new Refusal(400, accountMessages.wrongCredentials);
    await forgetAttempts(tx, guesses, email);
    // A courier's phone may restart where there is no line to log in with.
    const isRemembered = remember || user.role === "courier";
    return welcome(
      tx,
      services,
      visitor,
      user,
      isRemembered ? REMEMBERED_SESSION_LIFETIME : SESSION_LIFETIME,
    );
  });
}
