import { and, eq } from "drizzle-orm";
import type { PasswordChange, ProfileInput, Registration } from "#contract/accounts.ts";
import type { Language } from "#domain/text/language.ts";
import { givenName } from "#domain/text/person-name.ts";
import {
  countAttempt,
  enforceAddressLimit,
  enforceLimit,
  forgetAttempts,
  hasAttempts,
} from "#server/platform/http/rate-limit.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { isLastOwner, lockWithOwners } from "./access.ts";
import { mailConfirmationLink } from "./email-confirmation.ts";
import { accountLimits } from "./limits.ts";
import { accountMessages } from "./messages.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";
import { revokeAccess } from "./sessions.ts";
import { type UserRow, type UserWithEmail, users } from "./tables.ts";
import { eraseUserData } from "./user-data.ts";

export async function createAccount(
  services: Services,
  { key, address, language }: Visitor,
  { name, last_name: lastName, email, password }: Registration,
): Promise<UserRow> {
  await enforceAddressLimit(services, accountLimits.registrationByAddress, { key, address });
  const passwordHash = await hashPassword(password);
  const now = services.now();
  return services.db.transaction(async (tx) => {
    const [user] = await tx
      .insert(users)
      .values({
        name: givenName(name, lastName),
        lastName,
        email,
        emailStatus: "claimed",
        language,
        passwordHash,
        createdAt: now,
      })
      .onConflictDoNothing({ target: users.email })
      .returning();
    if (!user) throw fieldRefusal("email", accountMessages.emailTaken);
    // Registering and deleting again and again must not flood someone's mailbox.
    if ((await countAttempt(tx, now, accountLimits.confirmationMail, email)) === 0)
      await mailConfirmationLink(tx, services, { ...user, email });
    return user;
  });
}

export async function saveProfile(
  { db }: Services,
  user: UserRow,
  { name, last_name, phone, address, email }: ProfileInput,
  language: Language,
): Promise<UserRow> {
  if (email && email !== user.email) throw fieldRefusal("email", accountMessages.emailIsFixed);
  // Or whoever found a lost phone would be sent the new link.
  if (!user.email && phone !== undefined && phone !== user.phone)
    throw fieldRefusal("phone", accountMessages.phoneIsFixed);
  // Surnames that are being replaced must not stay behind in the name.
  const given = givenName(
    name ?? givenName(user.name, user.lastName),
    last_name === undefined ? user.lastName : last_name,
  );
  const [saved] = await db
    .update(users)
    .set({ name: given, lastName: last_name, phone, address, language })
    .where(eq(users.id, user.id))
    .returning();
  if (!saved) throw new Refusal(401, accountMessages.loginNeeded);
  return saved;
}

/** Ends every session but that of `keptToken`. */
export async function replacePassword(
  services: Services,
  user: UserWithEmail,
  { current_password, password }: PasswordChange,
  keptToken: string | undefined,
): Promise<UserRow> {
  await enforceLimit(services, accountLimits.currentPassword, user.email);
  const session = `${user.id} ${keptToken}`;
  /** After a lost reply or a double tap, the form's new password is the current one. */
  async function asRepeat(): Promise<UserRow> {
    const { db, now } = services;
    const hasJustChanged = await hasAttempts(db, now(), accountLimits.passwordChanged, session);
    const [current] = hasJustChanged ? await db.select().from(users).where(eq(users.id, user.id)) : [];
    if (current && (await verifyPassword(current.passwordHash, password))) return current;
    throw fieldRefusal("current_password", accountMessages.wrongPassword);
  }
  if (!(await verifyPassword(user.passwordHash, current_password))) return asRepeat();
  const passwordHash = await hashPassword(password);

  const changed = await services.db.transaction(async (tx) => {
    // No row comes back if a reset, or the same form, got there first.
    const [row] = await tx
      .update(users)
      .set({ passwordHash })
      .where(and(eq(users.id, user.id), eq(users.passwordHash, user.passwordHash)))
      .returning();
    if (!row) return undefined;
    await revokeAccess(tx, user.id, keptToken);
    await countAttempt(tx, services.now(), accountLimits.passwordChanged, session);
    await forgetAttempts(tx, accountLimits.currentPassword, user.email);
    return row;
  });
  return changed ?? asRepeat();
}

export function eraseAccount(services: Services, user: UserRow): Promise<void> {
  return services.db.transaction(async (tx) => {
    if (isLastOwner(await lockWithOwners(tx, user.id), user.id)) {
      throw new Refusal(409, accountMessages.lastOwner);
    }
    // The till would lose whose the cash is, and their phone its unsent reports.
    if (user.role === "courier") throw new Refusal(409, accountMessages.stillCourier);
    await eraseUserData(tx, services, user);
    await tx.delete(users).where(eq(users.id, user.id));
  });
}
