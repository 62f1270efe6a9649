import { eq, inArray } from "drizzle-orm";
import { isPaid, refundDue } from "#domain/orders/balance.ts";
import { type ChangeAuthor, isClosed, NEXT_STATES, type OrderState } from "#domain/orders/order-states.ts";
import { standingSteps } from "#domain/orders/order-steps.ts";
import { TIME_TO_CONFIRM_TRANSFER } from "#domain/orders/payment-setup.ts";
import { releaseStock } from "#server/catalog/inventory/release.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { dropHeldMail, dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { tellSenderOfClosing } from "#server/shopping/shared-carts/mail-sender.ts";
import { deadlineFor, formOfOrder, refuseDeletedForm } from "#server/terms/payment-forms/forms.ts";
import { orderTopic } from "../mail/paragraphs.ts";
import { tellBuyer } from "../mail/to-buyer.ts";
import { tellMerchant } from "../mail/to-merchant.ts";
import { isMerchantsTurn } from "../records/merchants-turn.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderRow, orderHistory, orderNotes, orders } from "../records/tables.ts";
import { readHistory } from "../views/parts.ts";

/** The order as it is now, held until the transaction ends. Whatever changes an order starts here. */
export async function lockOrder(tx: Db, id: number): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}

export async function updateOrder(tx: Db, id: number, changes: Partial<OrderRow>): Promise<OrderRow> {
  return onlyRow(
    await tx.update(orders).set(changes).where(eq(orders.id, id)).returning().catch(refuseDeletedForm),
  );
}

/** The store has nothing left to deliver to them, or to give back. */
export function needsNoPeople(order: OrderRow): boolean {
  return isClosed(order.state) && refundDue(order) === 0;
}

/** Leaves the sale, with its municipality, and nothing about the people. */
export async function erasePeople(tx: Db, orderIds: number[]): Promise<void> {
  await tx
    .update(orders)
    .set({ buyer: null, beneficiary: null, address: null, reportedTransfer: null })
    .where(inArray(orders.id, orderIds));
  await tx.delete(orderNotes).where(inArray(orderNotes.orderId, orderIds));
  await dropUnsentMail(tx, orderIds.map(orderTopic));
}

async function announce(
  tx: Db,
  services: Services,
  order: OrderRow,
  author: ChangeAuthor,
  isUnconfirmed: boolean,
): Promise<void> {
  const { state } = order;
  if (state !== "out_for_delivery" && !isClosed(state)) return;
  await tellBuyer(
    tx,
    services,
    order,
    author !== "expiry" ? state : isUnconfirmed ? "unconfirmed" : "expired",
  );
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

  // Read before the change, since a cancelled order owes nothing.
  const isUnconfirmed = author === "expiry" && (await isMerchantsTurn(tx, order.id));
  const now = services.now();
  const changed = await updateOrder(tx, order.id, {
    state,
    expiresAt: null,
    isWarned: false,
    placedBy: null,
    placedFrom: null,
  });
  await tx.insert(orderHistory).values({ orderId: order.id, state, author, userName, createdAt: now });
  if (state === "cancelled") await releaseStock(tx, order.id, now);
  // "Your order is in" is no use to anyone once it has closed.
  if (isClosed(state)) await dropHeldMail(tx, orderTopic(order.id));
  if (isClosed(state)) await tellSenderOfClosing(tx, services, changed);
  // Erasing takes the order's unsent mail with it, so the news comes after, and names nobody.
  const isErased = order.eraseWhenClosed && needsNoPeople(changed);
  if (isErased) await erasePeople(tx, [order.id]);
  await announce(tx, services, isErased ? { ...changed, buyer: null } : changed, author, isUnconfirmed);
  return changed;
}

/** Pending again, it gets the whole time that a new order like it would have. */
async function renewedDeadline(tx: Db, order: OrderRow, now: Date): Promise<Date> {
  const form =
    order.total === 0 ? { kind: "cash" as const, expiresAfterMinutes: null } : await formOfOrder(tx, order);
  const toFindTransfer = order.reportedTransfer === null ? 0 : now.getTime() + TIME_TO_CONFIRM_TRANSFER;
  return new Date(Math.max(deadlineFor(form, now).getTime(), toFindTransfer));
}

/** Puts a locked order back in a state that it has been in. Its stock and its money stay as they are. */
export async function returnOrderTo(
  tx: Db,
  services: Services,
  order: OrderRow,
  state: OrderState,
  userName?: string,
): Promise<OrderRow> {
  const now = services.now();
  await tx
    .insert(orderHistory)
    .values({ orderId: order.id, state, author: "merchant", userName, createdAt: now });
  const expiresAt = state === "pending" ? await renewedDeadline(tx, order, now) : null;
  return updateOrder(tx, order.id, { state, expiresAt });
}

/**
 * A locked order that only its payment confirmed is pending again once that payment is undone.
 * One that the merchant confirmed, or is preparing, stays as it is.
 */
export async function reopenIfUnpaid(tx: Db, services: Services, order: OrderRow): Promise<OrderRow> {
  if (order.state !== "confirmed" || isPaid(order)) return order;
  const history = (await readHistory(tx, [order.id]))(order.id);
  const confirmation = standingSteps(history, ({ state }) => state).at(-1);
  return confirmation?.author === "payment" ? returnOrderTo(tx, services, order, "pending") : order;
}
