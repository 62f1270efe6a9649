import { eq, or } from "drizzle-orm";
import type { MiddlewareHandler } from "hono";
import type { Db } from "#server/platform/database/database.ts";
import type { Environment } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { accountMessages } from "./messages.ts";
import { NO_PASSWORD } from "./passwords.ts";
import { hasEmail, type UserRow, type UserWithEmail, users } from "./tables.ts";

export function requireUser({ user }: Visitor): UserRow {
  if (!user) throw new Refusal(401, accountMessages.loginNeeded);
  return user;
}

/** For what needs an email or a password, which a courier who gets in by a link lacks. */
export function requireEmail(user: UserRow): UserWithEmail {
  if (!hasEmail(user)) throw new Refusal(403, accountMessages.noEmail);
  return user;
}

/** For `api.use(path, usersOnly)`: a guest gets 401 before their input is judged. */
export const usersOnly: MiddlewareHandler<Environment> = (c, next) => {
  requireUser(c.var.visitor);
  return next();
};

/** The refusal is the same whether or not that id exists. */
export function requireSelf(visitor: Visitor, id: number): UserRow {
  const user = requireUser(visitor);
  if (user.id !== id) throw new Refusal(403, accountMessages.notYourAccount);
  return user;
}

/** Logging in and deleting an account hold the user and then their cart, so whoever needs both does the same. */
export async function lockUser(tx: Db, { id }: UserRow): Promise<void> {
  const rows = await tx.select({ id: users.id }).from(users).where(eq(users.id, id)).for("no key update");
  if (rows.length === 0) throw new Refusal(401, accountMessages.loginNeeded);
}

export async function ownerEmails(db: Db): Promise<string[]> {
  const owners = await db.select().from(users).where(eq(users.role, "owner")).orderBy(users.id);
  return owners.flatMap(({ email }) => email ?? []);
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
