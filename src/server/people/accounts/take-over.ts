import { eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type BrowserMarks, isKnownBrowser } from "./known-browser.ts";
import { type UserRow, users } from "./tables.ts";
import { eraseUserData } from "./user-data.ts";

/** Whoever gets an account through its email may not be the person who filled it. */

/** Whether to keep the account's data unless told otherwise. Null when there is no doubt whose the data is. */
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
    const name = user.role === "shopper" ? user.email.replace(/@.*/, "") : user.name;
    await tx.update(users).set({ name, lastName: null, phone: null, address: null }).where(thisUser);
  } else if (!isKnownBrowser(marks, user)) {
    // Even so, the next order must not go to a stranger's address without being chosen.
    for (const part of services.userDataParts) if (part.isHabit) await part.erase(tx, user);
  }
}
