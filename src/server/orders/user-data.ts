import { eq } from "drizzle-orm";
import { isClosed } from "#domain/order-states.ts";
import type { UserDataPart } from "../accounts/user-data.ts";
import { describeOrder } from "./present.ts";
import { type OrderRow, orders } from "./tables.ts";
import { erasePeople } from "./transitions.ts";

/** Everything that was typed about them, which is more than the order's page shows. */
function peopleOf({ buyer, beneficiary }: OrderRow): object {
  const inFull = (person: typeof buyer | typeof beneficiary): object | null => {
    if (!person) return null;
    const { lastName, ...rest } = person;
    return { ...rest, last_name: lastName };
  };
  return { buyer: inFull(buyer), beneficiary: inFull(beneficiary) };
}

export const orderData: UserDataPart = {
  name: "orders",
  async collect(db, user) {
    const described = [];
    for (const order of await db.select().from(orders).where(eq(orders.userId, user.id)).orderBy(orders.id)) {
      described.push({ ...(await describeOrder(db, order, user.language)), ...peopleOf(order) });
    }
    return described;
  },
  /** The sales stay. An open order keeps its people until it closes, since it has yet to be delivered. */
  async erase(tx, user) {
    // The update locks them, so none closes between the reading of its state and the flag.
    const flagged = await tx
      .update(orders)
      .set({ eraseWhenClosed: true })
      .where(eq(orders.userId, user.id))
      .returning({ id: orders.id, state: orders.state });
    await erasePeople(
      tx,
      flagged.filter(({ state }) => isClosed(state)).map(({ id }) => id),
    );
  },
};
