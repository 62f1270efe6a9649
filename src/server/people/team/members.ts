import { and, gt, inArray, ne } from "drizzle-orm";
import type { RoleChange, TeamMember } from "#contract/admin/people.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import type { Role } from "#domain/store/roles.ts";
import { ROLE_NAMES } from "#domain/store/team.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion, versionOf } from "#server/platform/http/versions.ts";
import { isLastOwner, lockWithOwners } from "../accounts/access.ts";
import { NO_PASSWORD } from "../accounts/passwords.ts";
import { revokeAccess } from "../accounts/sessions.ts";
import { sessions, type UserRow, users } from "../accounts/tables.ts";
import { changeAccess } from "../accounts/write.ts";
import { adminMessages } from "../admin-requests/messages.ts";
import { type Author, changedFields, logChange, type TeamAuthor } from "../change-log/record.ts";
import { teamChanges, teamMessages } from "./messages.ts";

export function presentMember({ id, name, email, phone, role, passwordHash }: UserRow): TeamMember {
  if (role === "shopper") throw new Refusal(404, teamMessages.notFound);
  return {
    id,
    name,
    email,
    phone: email ? null : phone && formatPhone(phone),
    role,
    has_password: passwordHash !== NO_PASSWORD,
    version: versionOf({ role }),
  };
}

export async function listTeam(db: Db, now: Date): Promise<TeamMember[]> {
  const rows = await db.select().from(users).where(ne(users.role, "shopper")).orderBy(users.id);
  const live = await db
    .selectDistinct({ id: sessions.userId })
    .from(sessions)
    .where(
      and(
        inArray(
          sessions.userId,
          rows.map(({ id }) => id),
        ),
        gt(sessions.expiresAt, now),
      ),
    );
  return rows.map((user) => ({
    ...presentMember(user),
    needs_link: !user.email && !live.some(({ id }) => id === user.id),
  }));
}

/** The author is checked again under the lock: of two owners who remove each other, the second has lost the right. */
export async function holdMember(
  tx: Db,
  author: TeamAuthor,
  id: number,
): Promise<{ member: UserRow; held: UserRow[] }> {
  const held = await lockWithOwners(tx, id);
  if (!held.some((user) => user.id === author.user.id && user.role === "owner")) {
    throw new Refusal(403, adminMessages.forbidden);
  }
  const member = held.find((user) => user.id === id && user.role !== "shopper");
  if (!member) throw new Refusal(404, teamMessages.notFound);
  return { member, held };
}

export function logRole(
  tx: Db,
  author: Author,
  summary: Localized,
  after: UserRow,
  was?: Role,
): Promise<void> {
  const fields = changedFields(was ? [[teamMessages.role, ROLE_NAMES[was]]] : null, [
    [teamMessages.role, ROLE_NAMES[after.role]],
  ]);
  return logChange(tx, author, { area: "people", recordId: after.id, summary, fields });
}

/** A person leaves the team by becoming a shopper. */
export async function setRole(
  tx: Db,
  author: TeamAuthor,
  id: number,
  { role, version }: Pick<RoleChange, "version"> & { role: Role },
): Promise<UserRow> {
  const { member, held } = await holdMember(tx, author, id);
  requireVersion(version, presentMember(member));
  if (role === member.role) return member;
  if (isLastOwner(held, id)) throw new Refusal(409, teamMessages.lastOwner);
  if (!member.email) {
    if (role !== "shopper") throw fieldRefusal("role", teamMessages.roleNeedsEmail);
    // The account stays only to name them in the ledger and the till.
    await revokeAccess(tx, id);
  }
  await changeAccess(tx, id, { role });
  const saved = { ...member, role };
  const summary = teamChanges[role === "shopper" ? "removed" : "roleChanged"](member.name);
  await logRole(tx, author, summary, saved, member.role);
  return saved;
}
