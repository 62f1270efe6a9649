import { eq, or } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { NO_PASSWORD } from "./passwords.ts";
import { type UserRow, users } from "./tables.ts";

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
