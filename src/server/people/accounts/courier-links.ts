import { and, eq, getTableColumns, gt, isNull, or } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { SessionCookie, Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { COURIER_SESSION_LIFETIME } from "./limits.ts";
import { welcome } from "./login.ts";
import { accountMessages } from "./messages.ts";
import { passwordResets, type UserRow, users } from "./tables.ts";

/** A courier with no email has no password either: their invitation's link logs one phone in. */

/** A spent link still works for the browser that spent it, which keeps its key only if the reply was lost. */
export async function courierOfLink(db: Db, token: string, { key }: Visitor, now: Date): Promise<UserRow> {
  const { tokenHash, expiresAt, spentBy, userId } = passwordResets;
  const [courier] = await db
    .select(getTableColumns(users))
    .from(passwordResets)
    .innerJoin(users, and(eq(users.id, userId), isNull(users.email), eq(users.role, "courier")))
    .where(and(eq(tokenHash, hashToken(token)), gt(expiresAt, now), or(isNull(spentBy), eq(spentBy, key))));
  if (!courier) throw new Refusal(404, accountMessages.deadResetLink);
  return courier;
}

export function logInByLink(
  services: Services,
  visitor: Visitor,
  token: string,
): Promise<{ user: UserRow; session: SessionCookie }> {
  return services.db.transaction(async (tx) => {
    const { id } = await courierOfLink(tx, token, visitor, services.now());
    await tx.update(users).set({ language: visitor.language }).where(eq(users.id, id));
    // With the user's row held, only one of two phones still finds the link.
    const user = await courierOfLink(tx, token, visitor, services.now());
    // A repeated invitation has two links, and both are spent.
    await tx.update(passwordResets).set({ spentBy: visitor.key }).where(eq(passwordResets.userId, id));
    return welcome(tx, services, visitor, user, COURIER_SESSION_LIFETIME);
  });
}
