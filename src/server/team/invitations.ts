import { eq } from "drizzle-orm";
import type { Invitation, NewMember } from "#contract/admin-people.ts";
import { INVITATION_LIFETIME } from "../accounts/limits.ts";
import { issueResetLink } from "../accounts/password-reset.ts";
import { NO_PASSWORD } from "../accounts/passwords.ts";
import { revokeAccess } from "../accounts/sessions.ts";
import { type UserRow, users } from "../accounts/tables.ts";
import { logChange, type TeamAuthor } from "../change-log/record.ts";
import type { Db } from "../platform/database/database.ts";
import { fieldRefusal, Refusal } from "../platform/http/refusal.ts";
import { userOwner } from "../platform/http/visitor.ts";
import { queueMail } from "../platform/mail/queue-mail.ts";
import type { Services } from "../services.ts";
import { holdMember, logRole, presentMember } from "./members.ts";
import { invitationMail, teamChanges, teamMessages } from "./messages.ts";

/** For an account whose password has just been taken away. */
async function invite(tx: Db, services: Services, user: UserRow, hadAccount: boolean): Promise<Invitation> {
  await revokeAccess(tx, user.id);
  const { url, expiresAt } = await issueResetLink(tx, services, user, INVITATION_LIFETIME);
  const { language } = user;
  await queueMail(tx, services, {
    to: user.email,
    topic: userOwner(user),
    usefulUntil: expiresAt.toISOString(),
    language,
    subject: invitationMail.subject[language],
    paragraphs: [invitationMail.text[language], ...(hadAccount ? [invitationMail.hadAccount[language]] : [])],
    action: { label: invitationMail.action[language], url },
  });
  return { member: presentMember(user), url, expires_at: expiresAt.toISOString(), had_account: hadAccount };
}

/** Whoever registered this email may be a stranger, so the account is theirs who use the link. */
export function addMember(
  services: Services,
  author: TeamAuthor,
  { email, ...given }: NewMember,
): Promise<Invitation> {
  const access = { ...given, passwordHash: NO_PASSWORD };
  return services.db.transaction(async (tx) => {
    const hadAccount = (await tx.$count(users, eq(users.email, email))) > 0;
    const [user] = await tx
      .insert(users)
      .values({ ...access, email, language: author.user.language, createdAt: author.at })
      .onConflictDoUpdate({ target: users.email, set: access, setWhere: eq(users.role, "shopper") })
      .returning();
    if (!user) throw fieldRefusal("email", teamMessages.alreadyIn);
    await logRole(tx, author, teamChanges.added(user.name), user, hadAccount ? "shopper" : undefined);
    return invite(tx, services, user, hadAccount);
  });
}

/** It also shuts out whoever has their lost phone. */
export async function renewLink(services: Services, author: TeamAuthor, id: number): Promise<Invitation> {
  if (id === author.user.id) throw new Refusal(409, teamMessages.ownLink);
  return services.db.transaction(async (tx) => {
    const { member } = await holdMember(tx, author, id);
    await tx.update(users).set({ passwordHash: NO_PASSWORD }).where(eq(users.id, id));
    await logChange(tx, author, {
      area: "people",
      recordId: id,
      summary: teamChanges.linkRenewed(member.name),
    });
    return invite(
      tx,
      services,
      { ...member, passwordHash: NO_PASSWORD },
      member.passwordHash !== NO_PASSWORD,
    );
  });
}
