import { and, eq, not } from "drizzle-orm";
import { hasConfirmedEmail, type UserRow } from "#server/people/accounts/tables.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import type { Db } from "#server/platform/database/database.ts";
import { BUYER_EMAIL, isGuestOrder, orders } from "../records/tables.ts";
import { erasePeople, needsNoPeople } from "../states/transitions.ts";
import { describeOrder, presentPerson } from "../views/present.ts";

/**
 * Not done as an order is placed: its guest, who may be anyone that typed the address, must go on getting its link.
 * So whatever reads an account's orders calls this first.
 */
export async function joinGuestOrders(db: Db, user: UserRow): Promise<void> {
  if (!hasConfirmedEmail(user)) return;
  await db
    .update(orders)
    .set({ userId: user.id, isJoined: true })
    .where(and(isGuestOrder, not(orders.isDisowned), eq(BUYER_EMAIL, user.email)));
}

/** Nobody has asked to erase them, so they go on whole, with their links and their mail. */
export async function disownOrders(tx: Db, user: UserRow): Promise<void> {
  await tx.update(orders).set({ userId: null, isDisowned: true }).where(eq(orders.userId, user.id));
}

export const orderData: UserDataPart = {
  name: "orders",
  async collect(db, user) {
    const described = [];
    for (const order of await db.select().from(orders).where(eq(orders.userId, user.id)).orderBy(orders.id)) {
      described.push({
        ...(await describeOrder(db, order, user.language)),
        buyer: order.buyer && presentPerson(order.buyer),
        beneficiary: order.beneficiary && {
          ...presentPerson(order.beneficiary),
          ...(order.beneficiary.isCopied && { identifier: null, email: null }),
        },
      });
    }
    return described;
  },
  /** The sales stay. An order keeps its people only while the store has yet to deliver it or to refund them. */
  async erase(tx, user) {
    // The update locks them, so none closes between the reading of its state and the flag.
    const flagged = await tx
      .update(orders)
      .set({ eraseWhenClosed: true, userId: null })
      .where(eq(orders.userId, user.id))
      .returning();
    await erasePeople(
      tx,
      flagged.filter(needsNoPeople).map(({ id }) => id),
    );
  },

  adoptByEmail: joinGuestOrders,
};
