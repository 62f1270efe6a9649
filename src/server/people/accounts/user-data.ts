import { eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type BrowserMarks, isKnownBrowser } from "./known-browser.ts";
import { presentUser } from "./present.ts";
import { type UserRow, users } from "./tables.ts";

/** What one feature keeps about a person. */
export interface UserDataPart {
  /** The part's key in the file that the user downloads. */
  name: string;
  collect(db: Db, user: UserRow): Promise<unknown>;
  /** Leaves nothing tied to the user's id. What goes by their email is erased only if that is confirmed. */
  erase(tx: Db, user: UserRow): Promise<void>;
  /** At login, gives the user what they kept as a guest. A repeat must be harmless. */
  adoptGuest?(tx: Db, guestOwner: string, user: UserRow): Promise<void>;
  /** Gives the user what was left under their email, if it is confirmed. A repeat must be harmless. */
  adoptByEmail?(tx: Db, user: UserRow): Promise<void>;
  /** Before `erase`, when the account goes to its email's true owner: lets go of what must outlive the erasure. */
  disown?(tx: Db, user: UserRow): Promise<void>;
  /** Checkout uses a habit unasked, so it is erased even when an account changes hands with its data. */
  isHabit?: true;
}

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Every feature that keeps something about a person. */
    userDataParts: UserDataPart[];
  }
}

export async function collectUserData(services: Services, user: UserRow): Promise<Record<string, unknown>> {
  const { db } = services;
  await adoptByEmail(db, services, user);
  const data: Record<string, unknown> = {
    account: { ...presentUser(user), language: user.language, created_at: user.createdAt },
  };
  for (const part of services.userDataParts) data[part.name] = await part.collect(db, user);
  return data;
}

export async function eraseUserData(tx: Db, services: Services, user: UserRow): Promise<void> {
  await adoptByEmail(tx, services, user);
  for (const part of services.userDataParts) await part.erase(tx, user);
  await dropUnsentMail(tx, [userOwner(user)]);
}

export async function adoptByEmail(tx: Db, services: Services, user: UserRow): Promise<void> {
  for (const part of services.userDataParts) await part.adoptByEmail?.(tx, user);
}

/**
 * Whoever gets an account through its email may not be the person who filled it. Says whether to keep the
 * account's data unless told otherwise, or null when there is no doubt whose the data is.
 */
export function keepsDataByDefault(user: UserRow, marks: BrowserMarks): boolean | null {
  if (user.emailStatus === "claimed") return isKnownBrowser(marks, user);
  // Such a shopper registered before anyone was asked to confirm, and must lose nothing unasked.
  return user.emailStatus === "presumed" && user.role === "shopper" ? true : null;
}

/** For a user whose row is held. `keepsData` is their own answer, if they gave one. */
export async function takeOver(
  tx: Db,
  services: Services,
  user: UserRow,
  marks: BrowserMarks,
  keepsData?: boolean,
): Promise<void> {
  const byDefault = keepsDataByDefault(user, marks);
  if (byDefault === null) return;
  const thisUser = eq(users.id, user.id);
  await tx.update(users).set({ emailStatus: "presumed" }).where(thisUser);

  if (!(keepsData ?? byDefault)) {
    for (const part of services.userDataParts) await part.disown?.(tx, user);
    await eraseUserData(tx, services, user);
    // A member of the team has the name that an owner gave them.
    const name = user.role === "shopper" && user.email ? user.email.replace(/@.*/, "") : user.name;
    await tx.update(users).set({ name, lastName: null, phone: null, address: null }).where(thisUser);
  } else if (!isKnownBrowser(marks, user)) {
    // Even so, the next order must not go to a stranger's address without being chosen.
    for (const part of services.userDataParts) if (part.isHabit) await part.erase(tx, user);
  }
}
