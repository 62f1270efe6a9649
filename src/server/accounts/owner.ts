import { eq } from "drizzle-orm";
import { type Db, onlyRow } from "../platform/database/database.ts";
import type { Services } from "../services.ts";
import { hashPassword } from "./passwords.ts";
import { revokeAccess } from "./sessions.ts";
import { users } from "./tables.ts";

export async function ownerEmails(db: Db): Promise<string[]> {
  const owners = await db.select().from(users).where(eq(users.role, "owner")).orderBy(users.id);
  return owners.map(({ email }) => email);
}

/** Makes the account of this lower-case address an owner with this password, creating it if need be. Its sessions end. */
export async function setOwner({ db, now }: Services, email: string, password: string): Promise<void> {
  const access = { role: "owner" as const, passwordHash: await hashPassword(password) };
  await db.transaction(async (tx) => {
    const rows = await tx
      .insert(users)
      .values({ ...access, email, name: email.replace(/@.*/, ""), createdAt: now() })
      .onConflictDoUpdate({ target: users.email, set: access })
      .returning({ id: users.id });
    await revokeAccess(tx, onlyRow(rows).id);
  });
}
