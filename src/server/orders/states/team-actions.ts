import { eq, inArray } from "drizzle-orm";
import type { Cancellations, ChosenOrder } from "#contract/admin/orders.ts";
import { isPaid } from "#domain/orders/balance.ts";
import { isClosed, type OrderState } from "#domain/orders/order-states.ts";
import { isStepBack, standingSteps } from "#domain/orders/order-steps.ts";
import type { Localized } from "#domain/text/language.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import type { BuyerNews } from "../mail/messages.ts";
import { tellBuyer } from "../mail/tell.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import { type HistoryRow, type OrderRow, orderHistory, orders } from "../records/tables.ts";
import { lockOrder, updateOrder } from "../records/write.ts";
import { withOpenFlag } from "../views/filters.ts";
import { readHistory } from "../views/parts.ts";
import { changeOrderState, returnOrderTo } from "./transitions.ts";

/** What the team does to orders, which callers lock but for `cancelMany`. A repeat changes and logs nothing. */

/** `seen` is the history's length as the author saw it: a late repeat must not redo a step that was taken back. */
export async function moveOrder(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  state: OrderState,
  seen?: number,
): Promise<void> {
  if (order.state === state) return;
  if (seen !== undefined && seen !== (await tx.$count(orderHistory, eq(orderHistory.orderId, order.id))))
    throw new Refusal(409, orderMessages.movedMeanwhile(order.state));
  await changeOrderState(tx, services, order, state, "merchant", author.user.name);
  await logOrderChange(tx, author, order, orderChanges.state(order.state, state));
}

export async function dismissTransfer(tx: Db, author: TeamAuthor, order: OrderRow): Promise<void> {
  if (order.reportedTransfer === null) return;
  await updateOrder(tx, order.id, { reportedTransfer: null });
  await logOrderChange(tx, author, order, orderChanges.dismissal);
}

export async function closeFlags(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  expectedEntries: number,
): Promise<void> {
  if ((await withOpenFlag(tx, [order.id])).size === 0) return;
  const entries = await tx
    .select({ id: ledgerEntries.id })
    .from(ledgerEntries)
    .where(eq(ledgerEntries.orderId, order.id));
  if (entries.length !== expectedEntries) throw new Refusal(409, ledgerMessages.paidChanged);
  await updateOrder(tx, order.id, { flagsClosedThrough: Math.max(...entries.map(({ id }) => id)) });
  await logOrderChange(tx, author, order, orderChanges.flagsClosed);
}

/**
 * Leaves alone an order that has changed since it was chosen, as by a payment. Each order has its own
 * transaction: a single one would lock their products out of order.
 */
export async function cancelMany(
  services: Services,
  author: TeamAuthor,
  chosen: ChosenOrder[],
): Promise<Cancellations> {
  const outcome: Cancellations = { cancelled: 0, changed: [] };
  const ids = [...new Set(chosen.map(({ id }) => id))];
  if ((await services.db.$count(orders, inArray(orders.id, ids))) < ids.length)
    throw new Refusal(404, orderMessages.notFound);

  for (const { id, expected_state, expected_paid } of chosen) {
    await services.db.transaction(async (tx) => {
      const order = await lockOrder(tx, id);
      const isAsSeen =
        order.state === expected_state && order.paid === expected_paid && !isClosed(order.state);
      if (isAsSeen) await moveOrder(tx, services, author, order, "cancelled");
      if (isAsSeen || order.state === "cancelled") outcome.cancelled++;
      else outcome.changed.push(order.reference);
    });
  }
  return outcome;
}

/** By the state that is taken back. The buyer was told of that state, or has a deadline again. */
const CORRECTIONS: Partial<Record<OrderState, BuyerNews>> = {
  confirmed: "pending_again",
  out_for_delivery: "not_sent",
  delivered: "not_delivered",
};

function obstacle(order: OrderRow): Localized | null {
  if (order.state === "cancelled") return orderMessages.cancelledForGood;
  // The address is gone, or goes once the order is settled.
  if (order.state === "delivered" && order.eraseWhenClosed) return orderMessages.deliveredForGood;
  // Reopened, the order would go out for nothing.
  if (order.state === "delivered" && order.total > 0 && order.waived >= order.total)
    return orderMessages.refundedForGood;
  // Pending, the order would expire with the buyer's money in it.
  if (order.state === "confirmed" && order.paid > 0 && isPaid(order)) return orderMessages.paidStaysConfirmed;
  return null;
}

/** Where a step back would take the order. Null when none is allowed. */
export function previousState(order: OrderRow, history: HistoryRow[]): OrderState | null {
  return obstacle(order) ? null : (standingSteps(history, ({ state }) => state).at(-2)?.state ?? null);
}

/** For a locked order. `seen` is the history's length as the author saw it, so a repeat takes no second step. */
export async function stepBack(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  seen: number,
): Promise<void> {
  const history = (await readHistory(tx, [order.id]))(order.id);
  if (history.length === seen + 1 && isStepBack(history.at(-2)?.state, order.state)) return;
  if (history.length !== seen) throw new Refusal(409, orderMessages.movedMeanwhile(order.state));
  const state = previousState(order, history);
  if (!state) throw new Refusal(409, obstacle(order) ?? orderMessages.noStepBack);

  const returned = await returnOrderTo(tx, services, order, state, author.user.name);
  const news = CORRECTIONS[order.state];
  if (news) await tellBuyer(tx, services, returned, news);
  await logOrderChange(tx, author, order, orderChanges.stepBack(order.state, state));
}
