import { eq, type SQL, sql } from "drizzle-orm";
import { givenName } from "#domain/text/person-name.ts";
import type { Db } from "#server/platform/database/database.ts";
import { passwordResets, type UserRow, users } from "./tables.ts";

type Access = Pick<UserRow, "role" | "passwordHash"> & Partial<Pick<UserRow, "name">>;

/** Makes the account, or gives `access` to the one that has its email. No row comes back if that one fails `onlyIf`. */
export function grantAccess(
  tx: Db,
  newcomer: Omit<typeof users.$inferInsert, "passwordHash">,
  access: Access,
  onlyIf?: SQL,
): Promise<UserRow[]> {
  return tx
    .insert(users)
    .values({ ...newcomer, ...access })
    .onConflictDoUpdate({ target: users.email, set: access, setWhere: onlyIf })
    .returning();
}

export async function changeAccess(tx: Db, id: number, access: Partial<Access>): Promise<void> {
  await tx.update(users).set(access).where(eq(users.id, id));
  // An invitation that went to the wrong person must not open even a shopper's account.
  if (access.role === "shopper") await tx.delete(passwordResets).where(eq(passwordResets.userId, id));
}

export async function deleteUsers(tx: Db, which: SQL = sql`false`): Promise<void> {
  await tx.delete(users).where(which);
}

/** What the profile already has is never overwritten. */
export async function completeProfile(
  tx: Db,
  user: UserRow,
  { lastName, phone, address }: Record<"lastName" | "phone" | "address", string>,
): Promise<void> {
  if (user.lastName && user.phone && user.address) return;
  await tx
    .update(users)
    .set({
      ...(!user.lastName && { name: givenName(user.name, lastName) }),
      lastName: sql`coalesce(${users.lastName}, ${lastName})`,
      phone: sql`coalesce(${users.phone}, ${phone})`,
      address: sql`coalesce(${users.address}, ${address})`,
    })
    .where(eq(users.id, user.id));
}
