import { and, eq, getTableColumns, gt, lte, ne } from "drizzle-orm";
import { inSeconds } from "#domain/durations.ts";
import type { Db } from "../platform/database/database.ts";
import { prepared, slot } from "../platform/database/prepared.ts";
import type { SessionCookie } from "../platform/http/visitor.ts";
import { hashToken, newToken } from "../platform/tokens.ts";
import type { Services } from "../services.ts";
import { REMEMBERED_SESSION_LIFETIME, SESSION_LIFETIME } from "./limits.ts";
import { emailConfirmations, passwordResets, sessions, type UserRow, users } from "./tables.ts";

export async function startSession(
  tx: Db,
  userId: number,
  isRemembered: boolean,
  now: Date,
): Promise<SessionCookie> {
  const token = newToken();
  const lifetime = isRemembered ? REMEMBERED_SESSION_LIFETIME : SESSION_LIFETIME;
  const expiresAt = new Date(now.getTime() + lifetime);
  await tx.insert(sessions).values({ tokenHash: hashToken(token), userId, expiresAt });
  return { token, maxAge: isRemembered ? inSeconds(lifetime) : undefined };
}

const selectSessionUser = prepared((db) =>
  db
    .select(getTableColumns(users))
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, slot("tokenHash")), gt(sessions.expiresAt, slot("now")))),
);

export async function sessionUser({ db, now }: Services, token: string): Promise<UserRow | null> {
  const [user] = await selectSessionUser(db, { tokenHash: hashToken(token), now: now() });
  return user ?? null;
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
