import { eq, inArray } from "drizzle-orm";
import { type ChangeAuthor, isClosed, NEXT_STATES, type OrderState } from "#domain/order-states.ts";
import { tellBuyer } from "../order-mail/to-buyer.ts";
import { tellMerchant } from "../order-mail/to-merchant.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { Refusal } from "../platform/http/refusal.ts";
import type { Services } from "../services.ts";
import { releaseStock } from "../stock/release.ts";
import { orderMessages } from "./messages.ts";
import { type OrderRow, orderHistory, orderNotes, orders } from "./tables.ts";

/** The order as it is now, held until the transaction ends. Whatever changes an order starts here. */
export async function lockOrder(tx: Db, id: number): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}

export async function updateOrder(tx: Db, id: number, changes: Partial<OrderRow>): Promise<OrderRow> {
  return onlyRow(await tx.update(orders).set(changes).where(eq(orders.id, id)).returning());
}

/** Leaves the sale, with its municipality, and nothing about the people. */
export async function erasePeople(tx: Db, orderIds: number[]): Promise<void> {
  await tx
    .update(orders)
    .set({ buyer: null, beneficiary: null, address: null, reportedTransfer: null })
    .where(inArray(orders.id, orderIds));
  await tx.delete(orderNotes).where(inArray(orderNotes.orderId, orderIds));
}

async function announce(tx: Db, services: Services, order: OrderRow, author: ChangeAuthor): Promise<void> {
  const { state } = order;
  if (state !== "out_for_delivery" && !isClosed(state)) return;
  await tellBuyer(tx, services, order, author === "expiry" ? "expired" : state);
  // An order that expires with no sign of money is no news to the merchant.
  const mayHoldMoney = order.paid > 0 || order.reportedTransfer !== null;
  if (author === "buyer" || (author === "expiry" && mayHoldMoney))
    await tellMerchant(tx, services, order, "cancelled");
}

/** Moves a locked order by the table of states. Asking for the state that it has already changes nothing. */
export async function changeOrderState(
  tx: Db,
  services: Services,
  order: OrderRow,
  state: OrderState,
  author: ChangeAuthor = "merchant",
  userName?: string,
): Promise<OrderRow> {
  if (order.state === state) return order;
  if (!NEXT_STATES[order.state].includes(state))
    throw new Refusal(409, orderMessages.cannotChange(order.state, state));

  const now = services.now();
  const changed = await updateOrder(tx, order.id, {
    state,
    expiresAt: null,
    placedBy: null,
    placedFrom: null,
  });
  await tx.insert(orderHistory).values({ orderId: order.id, state, author, userName, createdAt: now });
  if (state === "cancelled") await releaseStock(tx, order.id, now);
  await announce(tx, services, changed, author);
  if (isClosed(state) && order.eraseWhenClosed) await erasePeople(tx, [order.id]);
  return changed;
}
