import { and, eq } from "drizzle-orm";
import { isClosed } from "#domain/order-states.ts";
import { hasConfirmedEmail, type UserRow } from "../accounts/tables.ts";
import type { UserDataPart } from "../accounts/user-data.ts";
import type { Db } from "../platform/database/database.ts";
import { describeOrder, presentPerson } from "./present.ts";
import { BUYER_EMAIL, isGuestOrder, orders } from "./tables.ts";
import { erasePeople } from "./transitions.ts";

/**
 * Not done as an order is placed: its guest, who may be anyone that typed the address, must go on getting its link.
 * So whatever reads an account's orders calls this first.
 */
export async function joinGuestOrders(db: Db, user: UserRow): Promise<void> {
  if (!hasConfirmedEmail(user)) return;
  await db
    .update(orders)
    .set({ userId: user.id })
    .where(and(isGuestOrder, eq(BUYER_EMAIL, user.email)));
}

export const orderData: UserDataPart = {
  name: "orders",
  async collect(db, user) {
    const described = [];
    for (const order of await db.select().from(orders).where(eq(orders.userId, user.id)).orderBy(orders.id)) {
      described.push({
        ...(await describeOrder(db, order, user.language)),
        buyer: order.buyer && presentPerson(order.buyer),
        beneficiary: order.beneficiary && presentPerson(order.beneficiary),
      });
    }
    return described;
  },
  /** The sales stay. An open order keeps its people until it closes, since it has yet to be delivered. */
  async erase(tx, user) {
    // The update locks them, so none closes between the reading of its state and the flag.
    const flagged = await tx
      .update(orders)
      .set({ eraseWhenClosed: true, userId: null })
      .where(eq(orders.userId, user.id))
      .returning({ id: orders.id, state: orders.state });
    await erasePeople(
      tx,
      flagged.filter(({ state }) => isClosed(state)).map(({ id }) => id),
    );
  },

  adoptByEmail: joinGuestOrders,
};
