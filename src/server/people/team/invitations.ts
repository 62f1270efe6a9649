import { and, eq, isNull } from "drizzle-orm";
import type { Invitation, NewMember } from "#contract/admin/people.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { INVITATION_LIFETIME } from "../accounts/limits.ts";
import { mailLink } from "../accounts/mailed-links.ts";
import { issueResetLink } from "../accounts/password-reset.ts";
import { NO_PASSWORD } from "../accounts/passwords.ts";
import { revokeAccess } from "../accounts/sessions.ts";
import { hasEmail, passwordResets, type UserRow, users } from "../accounts/tables.ts";
import { changeAccess, grantAccess } from "../accounts/write.ts";
import { type Attempt, alreadyArrived, once } from "../admin-requests/repeats.ts";
import { logChange, type TeamAuthor } from "../change-log/record.ts";
import { holdMember, logRole, presentMember } from "./members.ts";
import { invitationMail, teamChanges, teamMessages } from "./messages.ts";

/** What is remembered of an invitation. Its link is a secret, and is left out. */
interface Sent {
  id: number;
  hadAccount: boolean;
  expiresAt: string;
}

type Invite = (tx: Db, user: UserRow, hadAccount: boolean) => Promise<Sent>;

/** The invited person, while that invitation has not been used, replaced or withdrawn. */
async function holdInvited(tx: Db, author: TeamAuthor, sent: Sent): Promise<UserRow> {
  const { member } = await holdMember(tx, author, sent.id);
  const expiresAt = new Date(sent.expiresAt);
  const isItsLink = and(
    eq(passwordResets.userId, sent.id),
    eq(passwordResets.expiresAt, expiresAt),
    isNull(passwordResets.spentBy),
  );
  if (expiresAt <= author.at || (await tx.$count(passwordResets, isItsLink)) === 0)
    throw alreadyArrived(teamMessages.invitationOver);
  return member;
}

/**
 * `write` calls `invite` for an account whose password it has just taken away. A repeat sends no mail, and
 * gets a second link that expires with the mailed one.
 */
async function sendInvitation(
  services: Services,
  author: TeamAuthor,
  write: (invite: Invite) => Promise<Sent>,
): Promise<Invitation> {
  let mailed: Pick<Invitation, "member" | "url"> | undefined;
  const sent = await write(async (tx, user, hadAccount) => {
    await revokeAccess(tx, user.id);
    const { url, expiresAt } = await issueResetLink(tx, services, user, INVITATION_LIFETIME);
    const paragraphs = [invitationMail.text, ...(hadAccount ? [invitationMail.hadAccount] : [])];
    if (hasEmail(user))
      await mailLink(tx, services, user, { url, expiresAt }, { ...invitationMail, paragraphs });
    mailed = { member: presentMember(user), url };
    return { id: user.id, hadAccount, expiresAt: expiresAt.toISOString() };
  });
  const link =
    mailed ??
    (await services.db.transaction(async (tx) => {
      const user = await holdInvited(tx, author, sent);
      const now = services.now();
      const timeLeft = Date.parse(sent.expiresAt) - now.getTime();
      const { url } = await issueResetLink(tx, { ...services, now: () => now }, user, timeLeft);
      return { member: presentMember(user), url };
    }));
  return { ...link, expires_at: sent.expiresAt, had_account: sent.hadAccount };
}

/** Whoever registered this email may be a stranger, so the account goes to whoever uses the link. */
async function enrol(
  tx: Db,
  author: TeamAuthor,
  email: string,
  given: Pick<NewMember, "name" | "role">,
  invite: Invite,
): Promise<Sent> {
  const access = { ...given, passwordHash: NO_PASSWORD };
  const hadAccount = (await tx.$count(users, eq(users.email, email))) > 0;
  const newcomer = { ...given, email, language: author.user.language, createdAt: author.at };
  const [user] = await grantAccess(tx, newcomer, access, eq(users.role, "shopper"));
  if (!user) throw fieldRefusal("email", teamMessages.alreadyIn);
  await logRole(tx, author, teamChanges.added(user.name), user, hadAccount ? "shopper" : undefined);
  return invite(tx, user, hadAccount);
}

/** Someone who was removed gets their account back, so the reports that wait on their phone can still be sent. */
async function enrolByPhone(
  tx: Db,
  author: TeamAuthor,
  name: string,
  phone: string,
  invite: Invite,
): Promise<Sent> {
  // Owners take turns here, since no index keeps phones apart.
  await holdMember(tx, author, author.user.id);
  const known = await tx
    .select()
    .from(users)
    .where(and(isNull(users.email), eq(users.phone, phone)));
  if (known.some(({ role }) => role === "courier")) throw fieldRefusal("phone", teamMessages.phoneAlreadyIn);
  const former = known.find((user) => user.name.localeCompare(name, "es", { sensitivity: "base" }) === 0);
  const access = { role: "courier" as const, passwordHash: NO_PASSWORD };
  const newcomer = { name, phone, language: author.user.language, createdAt: author.at };
  if (former) await changeAccess(tx, former.id, access);
  const user = former ? { ...former, ...access } : onlyRow(await grantAccess(tx, newcomer, access));
  await logRole(tx, author, teamChanges.added(user.name), user);
  return invite(tx, user, false);
}

export function addMember(
  services: Services,
  attempt: Attempt,
  { email, phone = "", ...given }: NewMember,
): Promise<Invitation> {
  return sendInvitation(services, attempt.author, (invite) =>
    once(services.db, attempt, (tx, author) =>
      email ? enrol(tx, author, email, given, invite) : enrolByPhone(tx, author, given.name, phone, invite),
    ),
  );
}

/** A new link also shuts out whoever has their lost phone. */
export async function renewLink(services: Services, attempt: Attempt, id: number): Promise<Invitation> {
  if (id === attempt.author.user.id) throw new Refusal(409, teamMessages.ownLink);
  return sendInvitation(services, attempt.author, (invite) =>
    once(services.db, attempt, async (tx, author) => {
      const { member } = await holdMember(tx, author, id);
      await changeAccess(tx, id, { passwordHash: NO_PASSWORD });
      await logChange(tx, author, {
        area: "people",
        recordId: id,
        summary: teamChanges.linkRenewed(member.name),
      });
      return invite(tx, { ...member, passwordHash: NO_PASSWORD }, member.passwordHash !== NO_PASSWORD);
    }),
  );
}
