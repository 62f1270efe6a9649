import { and, eq, getTableColumns, gt, isNull } from "drizzle-orm";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { type emailConfirmations, type passwordResets, type UserRow, users } from "./tables.ts";

/** The user that a link was made for, until it is spent or expires. */
export async function userOfLink(
  { db, now }: Services,
  links: typeof passwordResets | typeof emailConfirmations,
  token: string,
): Promise<UserRow | undefined> {
  const isUnspent = "spentBy" in links ? isNull(links.spentBy) : undefined;
  const [user] = await db
    .select(getTableColumns(users))
    .from(links)
    .innerJoin(users, eq(users.id, links.userId))
    .where(and(eq(links.tokenHash, hashToken(token)), gt(links.expiresAt, now()), isUnspent));
  return user;
}
