import type { Db } from "#server/platform/database/database.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentUser } from "./present.ts";
import type { UserRow } from "./tables.ts";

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

export async function adoptGuestData(
  tx: Db,
  services: Services,
  guestOwner: string,
  user: UserRow,
): Promise<void> {
  for (const part of services.userDataParts) await part.adoptGuest?.(tx, guestOwner, user);
}

export async function adoptByEmail(tx: Db, services: Services, user: UserRow): Promise<void> {
  for (const part of services.userDataParts) await part.adoptByEmail?.(tx, user);
}
