import { orderData } from "#server/orders/buyer/user-data.ts";
import type { Db } from "#server/platform/database/database.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import { cartData } from "#server/shopping/cart/user-data.ts";
import { newsletterData } from "#server/shopping/newsletter/user-data.ts";
import { orderReminderData } from "#server/shopping/open-orders/user-data.ts";
import { ratingData } from "#server/shopping/ratings/user-data.ts";
import { sharedCartData, sharedCartNewsData } from "#server/shopping/shared-carts/user-data.ts";
import { stockAlertData } from "#server/shopping/stock-alerts/user-data.ts";
import { wishlistData } from "#server/shopping/wishlist/user-data.ts";
import { beneficiaryData, deliveryHabitData } from "../beneficiaries/user-data.ts";
import { presentUser } from "./present.ts";
import type { UserRow } from "./tables.ts";

/** What one feature keeps about a person. */
export interface UserDataPart {
  /** Its key in the file that the user downloads. */
  name: string;
  collect(db: Db, user: UserRow): Promise<unknown>;
  /** Leaves nothing tied to the user's id. It reaches what goes by their email only if that is confirmed. */
  erase(tx: Db, user: UserRow): Promise<void>;
  /** At login, makes the user's what they kept as a guest. Repeating it must be harmless. */
  adoptGuest?(tx: Db, guestOwner: string, user: UserRow): Promise<void>;
  /** Makes theirs what was left under their address, if they have confirmed it. Repeating it must be harmless. */
  adoptByEmail?(tx: Db, user: UserRow): Promise<void>;
}

/** The cart goes first, because placing an order locks it before any order or product. */
const PARTS: UserDataPart[] = [
  cartData,
  sharedCartData,
  sharedCartNewsData,
  wishlistData,
  stockAlertData,
  // Before the orders, through which it finds the user's ratings.
  ratingData,
  beneficiaryData,
  deliveryHabitData,
  orderData,
  orderReminderData,
  newsletterData,
];

export async function collectUserData(db: Db, user: UserRow): Promise<Record<string, unknown>> {
  await adoptByEmail(db, user);
  const data: Record<string, unknown> = {
    account: { ...presentUser(user), language: user.language, created_at: user.createdAt },
  };
  for (const part of PARTS) data[part.name] = await part.collect(db, user);
  return data;
}

export async function eraseUserData(tx: Db, user: UserRow): Promise<void> {
  await adoptByEmail(tx, user);
  for (const part of PARTS) await part.erase(tx, user);
  await dropUnsentMail(tx, [userOwner(user)]);
}

export async function adoptGuestData(tx: Db, guestOwner: string, user: UserRow): Promise<void> {
  for (const part of PARTS) await part.adoptGuest?.(tx, guestOwner, user);
}

export async function adoptByEmail(tx: Db, user: UserRow): Promise<void> {
  for (const part of PARTS) await part.adoptByEmail?.(tx, user);
}
