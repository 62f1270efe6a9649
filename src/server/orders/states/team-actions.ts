import { eq, inArray } from "drizzle-orm";
import type { Cancellations, ChosenOrder } from "#contract/admin/orders.ts";
import { isClosed, type OrderState } from "#domain/orders/order-states.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderRow, orderHistory, orders } from "../records/tables.ts";
import { lockOrder, updateOrder } from "../records/write.ts";
import { withOpenFlag } from "../views/attention.ts";
import { changeOrderState } from "./transitions.ts";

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

/** Before acting on several orders, so that an unknown one refuses them all. */
export async function requireOrders(db: Db, chosen: { id: number }[]): Promise<void> {
  const ids = [...new Set(chosen.map(({ id }) => id))];
  if ((await db.$count(orders, inArray(orders.id, ids))) < ids.length)
    throw new Refusal(404, orderMessages.notFound);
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
  await requireOrders(services.db, chosen);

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
