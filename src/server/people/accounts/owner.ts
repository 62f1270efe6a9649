import { and, eq, notExists, or } from "drizzle-orm";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { forgetAttempts } from "#server/platform/http/rate-limit.ts";
import type { Services } from "#server/platform/services/services.ts";
import { logChange } from "../change-log/record.ts";
import { changeLog } from "../change-log/tables.ts";
import { accountLimits } from "./limits.ts";
import { accountChanges } from "./messages.ts";
import { hashPassword, NO_PASSWORD } from "./passwords.ts";
import { revokeAccess } from "./sessions.ts";
import { sessions, type UserRow, users } from "./tables.ts";
import { takeOver } from "./take-over.ts";

export async function ownerEmails(db: Db): Promise<string[]> {
  const owners = await db.select().from(users).where(eq(users.role, "owner")).orderBy(users.id);
  return owners.map(({ email }) => email);
}

/** Holding every owner's row keeps the last two from leaving at once. */
export function lockWithOwners(tx: Db, id: number): Promise<UserRow[]> {
  return tx
    .select()
    .from(users)
    .where(or(eq(users.role, "owner"), eq(users.id, id)))
    .orderBy(users.id)
    .for("no key update");
}

/** An owner who has yet to choose a password cannot take over. */
export function isLastOwner(held: UserRow[], id: number): boolean {
  const owners = held.filter(({ role }) => role === "owner");
  const others = owners.filter((owner) => owner.id !== id);
  return others.length < owners.length && others.every(({ passwordHash }) => passwordHash === NO_PASSWORD);
}

async function dropUnusedStandIn(tx: Db): Promise<void> {
  const unused = [sessions, changeLog].map((table) =>
    notExists(tx.select({ userId: table.userId }).from(table).where(eq(table.userId, users.id))),
  );
  await tx.delete(users).where(and(eq(users.email, STAND_IN_OWNER), eq(users.role, "owner"), ...unused));
}

/** Makes the account of this lower-case address an owner with this password, creating it if need be. Its sessions end. */
export async function setOwner(
  { db, now }: Pick<Services, "db" | "now">,
  email: string,
  password: string,
): Promise<void> {
  const access = { role: "owner" as const, passwordHash: await hashPassword(password) };
  await db.transaction(async (tx) => {
    const rows = await tx
      .insert(users)
      .values({ ...access, email, name: email.replace(/@.*/, ""), createdAt: now() })
      .onConflictDoUpdate({ target: users.email, set: access })
      .returning();
    const user = onlyRow(rows);
    const { id, name } = user;
    await revokeAccess(tx, id);
    await takeOver(tx, user, [], true);
    await forgetAttempts(tx, accountLimits.login, email);
    if (email !== STAND_IN_OWNER) await dropUnusedStandIn(tx);
    const change = { area: "people" as const, recordId: id, summary: accountChanges.ownerSet(name) };
    await logChange(tx, { user: null, at: now() }, change);
  });
}
