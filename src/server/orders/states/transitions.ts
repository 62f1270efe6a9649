import { isPaid, refundDue } from "#domain/orders/balance.ts";
import { type ChangeAuthor, isClosed, NEXT_STATES, type OrderState } from "#domain/orders/order-states.ts";
import { standingSteps } from "#domain/orders/order-steps.ts";
import { TIME_TO_CONFIRM_TRANSFER } from "#domain/orders/payment-setup.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { releaseStock } from "#server/catalog/inventory/reservations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { dropHeldMail } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { deadlineFor, NOTHING_TO_PAY, paymentFormOf } from "#server/terms/payment-forms/forms.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import { tellBuyer, tellMerchant } from "../mail/tell.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { addHistory, erasePeople, orderTopic, updateOrder } from "../records/write.ts";
import { isMerchantsTurn } from "../views/attention.ts";
import { readHistory, readLines } from "../views/parts.ts";

/** The store has nothing left to deliver or to refund. */
export function needsNoPeople(order: OrderRow): boolean {
  return isClosed(order.state) && refundDue(order) === 0;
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

/** From today, however long ago a late report says that it was delivered: the buyer hears of it only now. */
async function lastDayToClaim(tx: Db, { now }: Services): Promise<string | null> {
  const { claimDays } = await loadSettings(tx);
  return claimDays > 0 ? addDays(havanaDay(now()), claimDays) : null;
}

/** Moves a locked order by the table of states. Asking for its present state changes nothing. `at` dates an earlier step. */
export async function changeOrderState(
  tx: Db,
  services: Services,
  order: OrderRow,
  state: OrderState,
  author: ChangeAuthor = "merchant",
  userName?: string,
  { at, isQuiet }: { at?: Date; isQuiet?: boolean } = {},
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
    ...((state === "out_for_delivery" || isClosed(state)) && { missedAt: null }),
    claimsUntil: state === "delivered" ? await lastDayToClaim(tx, services) : null,
  });
  await addHistory(tx, { orderId: order.id, state, author, userName, createdAt: at ?? now });
  if (state === "cancelled")
    await releaseStock(tx, order.id, (await readLines(tx, [order.id]))(order.id), now);
  if (isClosed(state)) {
    // A held "your order is in" is no use once the order has closed.
    await dropHeldMail(tx, orderTopic(order.id));
    for (const watcher of services.orderWatchers) await watcher.closed?.(tx, services, changed);
  }
  // Erasing takes the order's unsent mail with it, so the news comes after, and names nobody.
  const isErased = order.eraseWhenClosed && needsNoPeople(changed);
  if (isErased) await erasePeople(tx, [order.id]);
  if (!isQuiet)
    await announce(tx, services, isErased ? { ...changed, buyer: null } : changed, author, isUnconfirmed);
  return changed;
}

/** An order that is pending again gets as long as a new one. */
async function renewedDeadline(tx: Db, order: OrderRow, now: Date): Promise<Date> {
  const form = order.total === 0 ? NOTHING_TO_PAY : await paymentFormOf(tx, order);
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
  now: Date = services.now(),
): Promise<OrderRow> {
  await addHistory(tx, { orderId: order.id, state, author: "merchant", userName, createdAt: now });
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
