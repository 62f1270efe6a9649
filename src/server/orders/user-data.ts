import { and, eq } from "drizzle-orm";
import { isClosed } from "#domain/order-states.ts";
import type { UserDataPart } from "../accounts/user-data.ts";
import { describeOrder, presentPerson } from "./present.ts";
import { BUYER_EMAIL, isGuestOrder, orders } from "./tables.ts";
import { erasePeople } from "./transitions.ts";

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

  async adoptByEmail(tx, user) {
    await tx
      .update(orders)
      .set({ userId: user.id })
      .where(and(isGuestOrder, eq(BUYER_EMAIL, user.email)));
  },
};
