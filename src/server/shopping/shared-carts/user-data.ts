import { eq } from "drizzle-orm";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import { newsTopic } from "./mail-sender.ts";
import { sharedCartNews, sharedCarts, sharedCartUses } from "./tables.ts";

export const sharedCartData: UserDataPart = {
  name: "shared_carts",
  async collect(db, user) {
    const rows = await db
      .select()
      .from(sharedCarts)
      .where(eq(sharedCarts.owner, userOwner(user)))
      .orderBy(sharedCarts.id);
    return rows.map(({ lines, delivery, notifyEmail, createdAt, expiresAt }) => ({
      lines,
      delivery,
      notify_email: notifyEmail,
      created_at: createdAt,
      expires_at: expiresAt,
    }));
  },
  async erase(tx, user) {
    await tx.delete(sharedCarts).where(eq(sharedCarts.owner, userOwner(user)));
    await tx.delete(sharedCartUses).where(eq(sharedCartUses.taker, userOwner(user)));
  },
  async adoptGuest(tx, guestOwner, user) {
    const owner = userOwner(user);
    await tx.update(sharedCarts).set({ owner }).where(eq(sharedCarts.owner, guestOwner));
    if ((await tx.$count(sharedCartUses, eq(sharedCartUses.taker, guestOwner))) === 0) return;
    await tx.delete(sharedCartUses).where(eq(sharedCartUses.taker, owner));
    await tx.update(sharedCartUses).set({ taker: owner }).where(eq(sharedCartUses.taker, guestOwner));
  },
};

export const sharedCartNewsData: UserDataPart = {
  name: "orders_from_shared_carts",
  async collect(db, user) {
    const rows = await db
      .select()
      .from(sharedCartNews)
      .where(eq(sharedCartNews.owner, userOwner(user)))
      .orderBy(sharedCartNews.orderId);
    return rows.map(({ lines, email, orderedAt }) => ({ lines, notify_email: email, ordered_at: orderedAt }));
  },
  async erase(tx, user) {
    const erased = await tx
      .delete(sharedCartNews)
      .where(eq(sharedCartNews.owner, userOwner(user)))
      .returning();
    await dropUnsentMail(tx, erased.map(newsTopic));
  },
  async adoptGuest(tx, guestOwner, user) {
    await tx
      .update(sharedCartNews)
      .set({ owner: userOwner(user) })
      .where(eq(sharedCartNews.owner, guestOwner));
  },
};
