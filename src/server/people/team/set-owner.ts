import { and, eq, notExists } from "drizzle-orm";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { forgetAttempts } from "#server/platform/http/rate-limit.ts";
import type { Services } from "#server/platform/services/services.ts";
import { accountLimits } from "../accounts/limits.ts";
import { accountChanges } from "../accounts/messages.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { revokeAccess } from "../accounts/sessions.ts";
import { sessions, users } from "../accounts/tables.ts";
import { takeOver } from "../accounts/user-data.ts";
import { deleteUsers, grantAccess } from "../accounts/write.ts";
import { logChange } from "../change-log/record.ts";
import { changeLog } from "../change-log/tables.ts";

async function dropUnusedStandIn(tx: Db): Promise<void> {
  const unused = [sessions, changeLog].map((table) =>
    notExists(tx.select({ userId: table.userId }).from(table).where(eq(table.userId, users.id))),
  );
  await deleteUsers(tx, and(eq(users.email, STAND_IN_OWNER), eq(users.role, "owner"), ...unused));
}

/** Makes the account of this lower-case address an owner with this password, creating it if need be. Its sessions end. */
export async function setOwner(services: Services, email: string, password: string): Promise<void> {
  const { db, now } = services;
  const access = { role: "owner" as const, passwordHash: await hashPassword(password) };
  await db.transaction(async (tx) => {
    const newcomer = { email, name: email.replace(/@.*/, ""), createdAt: now() };
    const user = onlyRow(await grantAccess(tx, newcomer, access));
    const { id, name } = user;
    await revokeAccess(tx, id);
    await takeOver(tx, services, user, [], true);
    await forgetAttempts(tx, accountLimits.login, email);
    if (email !== STAND_IN_OWNER) await dropUnusedStandIn(tx);
    const change = { area: "people" as const, recordId: id, summary: accountChanges.ownerSet(name) };
    await logChange(tx, { user: null, at: now() }, change);
  });
}
