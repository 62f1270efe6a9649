import { and, eq, exists } from "drizzle-orm";
import { BUYER_EMAIL, orders } from "#server/orders/records/tables.ts";
import { joinGuestOrders } from "#server/orders/records/write.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { orderReminders } from "./tables.ts";

export const orderReminderData: UserDataPart = {
  name: "order_reminders",
  collect: (db, user) =>
    db
      .select({ reference: orders.reference })
      .from(orderReminders)
      .innerJoin(orders, eq(orders.id, orderReminders.orderId))
      .where(eq(orderReminders.owner, userOwner(user)))
      .orderBy(orders.id),
  async erase(tx, user) {
    await tx.delete(orderReminders).where(eq(orderReminders.owner, userOwner(user)));
  },
  /** Only orders under the user's own email: whoever logs in may be the next person on the phone. */
  async adoptGuest(tx, guestOwner, user) {
    const isGuests = eq(orderReminders.owner, guestOwner);
    const isTheirs = and(eq(orders.id, orderReminders.orderId), eq(BUYER_EMAIL, user.email));
    const adopted = await tx
      .update(orderReminders)
      .set({ owner: userOwner(user) })
      .where(and(isGuests, exists(tx.select({ id: orders.id }).from(orders).where(isTheirs))))
      .returning();
    // Or the user's pages would be told the private link of an order that is their account's.
    if (adopted.length > 0) await joinGuestOrders(tx, user);
    await tx.delete(orderReminders).where(isGuests);
  },
};
