import { eq } from "drizzle-orm";
import type { OrderState } from "#domain/orders/order-states.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderRow, orderHistory } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { withOpenFlag } from "../views/attention.ts";
import { changeOrderState } from "./transitions.ts";

/** What the team does to a locked order. A repeat of any of these changes nothing and logs nothing. */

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
