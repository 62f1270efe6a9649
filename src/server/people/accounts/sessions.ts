import { and, eq, getTableColumns, gt, lte, ne } from "drizzle-orm";
import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { LOGGED_OUT_COOKIE, SIGNED_IN_COOKIE } from "#domain/store/cookies.ts";
import { inSeconds } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import {
  type SessionCookie,
  sessionToken,
  setSessionCookies,
  setSessionMark,
} from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken, newToken } from "#server/platform/tokens.ts";
import { browserMarks, isKnownBrowser, markBrowser } from "./known-browser.ts";
import { SESSION_LIFETIME } from "./limits.ts";
import { emailConfirmations, passwordResets, sessions, type UserRow, users } from "./tables.ts";

/** Only a remembered session can have longer left than an ordinary one lasts, so only its cookies outlive the browser. */
function cookieOf(token: string, userId: number, expiresAt: Date, now: Date): SessionCookie {
  const left = expiresAt.getTime() - now.getTime();
  return {
    token,
    mark: `${userId}.${Math.floor(inSeconds(expiresAt.getTime()))}`,
    maxAge: left > SESSION_LIFETIME ? Math.floor(inSeconds(left)) : undefined,
  };
}

export async function startSession(
  tx: Db,
  userId: number,
  lifetime: number,
  now: Date,
): Promise<SessionCookie> {
  const token = newToken();
  const expiresAt = new Date(now.getTime() + lifetime);
  await tx.insert(sessions).values({ tokenHash: hashToken(token), userId, expiresAt });
  return cookieOf(token, userId, expiresAt, now);
}

const selectSessionUser = prepared((db) =>
  db
    .select({ user: getTableColumns(users), expiresAt: sessions.expiresAt })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, slot("tokenHash")), gt(sessions.expiresAt, slot("now")))),
);

/** Who is logged in. Also finishes a logout that was made with no connection, and keeps the browser's mark true. */
export async function sessionUser({ db, config, now }: Services, c: Context): Promise<UserRow | null> {
  const token = sessionToken(c);
  const cookies = getCookie(c);
  if (cookies[LOGGED_OUT_COOKIE]) {
    await endSession(db, token);
    // The other cookies stay: several requests may come at once, and all must reach one guest's cart.
    setSessionCookies(c, config, null);
    return null;
  }
  const [found] = token ? await selectSessionUser(db, { tokenHash: hashToken(token), now: now() }) : [];
  const session = token && found ? cookieOf(token, found.user.id, found.expiresAt, now()) : null;
  if ((cookies[SIGNED_IN_COOKIE] || undefined) !== session?.mark) setSessionMark(c, config, session);
  // A session may be older than the marks.
  if (found?.user.email && !isKnownBrowser(browserMarks(c), found.user)) markBrowser(c, config, found.user);
  return found?.user ?? null;
}

export async function endSession(db: Db, token: string | undefined): Promise<void> {
  if (token) await db.delete(sessions).where(eq(sessions.tokenHash, hashToken(token)));
}

/** Follows every change of password: the user's sessions end, but for `keptToken`'s, and so do reset links. */
export async function revokeAccess(tx: Db, userId: number, keptToken?: string): Promise<void> {
  const others = keptToken ? ne(sessions.tokenHash, hashToken(keptToken)) : undefined;
  await tx.delete(sessions).where(and(eq(sessions.userId, userId), others));
  await tx.delete(passwordResets).where(eq(passwordResets.userId, userId));
}

export async function sweepSessions({ db, now }: Services): Promise<void> {
  for (const table of [sessions, passwordResets, emailConfirmations])
    await db.delete(table).where(lte(table.expiresAt, now()));
}
