import type { LinkedOrder } from "#contract/orders.ts";
import { isSettled } from "#domain/orders/balance.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { withUnsettledClaim } from "../records/claims.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { erasePeople, isErased, lockOrder, updateOrder } from "../records/write.ts";
import { isOwnOrder } from "../views/access.ts";

/** Erasing the people of one order, for a buyer who has no account to delete. Each function takes a locked order. */

export async function markForErasure(tx: Db, services: Services, order: OrderRow): Promise<OrderRow> {
  for (const watcher of services.orderWatchers) await watcher.erasing?.(tx, services, order);
  return updateOrder(tx, order.id, { eraseWhenClosed: true });
}

function requireClosed(order: OrderRow): void {
  if (!isClosed(order.state)) throw new Refusal(409, orderMessages.stillOpen);
}

/** While either side owes money or a claim is not settled, the store must still know whom to ask, to pay or to answer. */
export async function eraseIfSettled(tx: Db, order: OrderRow): Promise<void> {
  if (!order.eraseWhenClosed || !isClosed(order.state) || !isSettled(order)) return;
  if ((await withUnsettledClaim(tx, [order.id])).size === 0) await erasePeople(tx, [order.id]);
}

/** A link may be passed around, so an account's order is its owner's alone to erase. */
function mayErase(order: OrderRow, visitor: Visitor): boolean {
  return order.userId === null || isOwnOrder(order, visitor);
}

export function erasureOf(order: OrderRow, visitor: Visitor): LinkedOrder["erasure"] {
  if (order.eraseWhenClosed) return order.buyer ? "waiting" : "done";
  return isClosed(order.state) && mayErase(order, visitor) ? "possible" : "unavailable";
}

export async function eraseAsBuyer(
  tx: Db,
  services: Services,
  order: OrderRow,
  visitor: Visitor,
): Promise<OrderRow> {
  if (!mayErase(order, visitor)) throw new Refusal(403, orderMessages.belongsToAccount);
  requireClosed(order);
  await eraseIfSettled(tx, await markForErasure(tx, services, order));
  return lockOrder(tx, order.id);
}

export async function eraseAsMerchant(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
): Promise<void> {
  if (isErased(order)) return;
  requireClosed(order);
  await markForErasure(tx, services, order);
  await erasePeople(tx, [order.id]);
  await logOrderChange(tx, author, order, orderChanges.erasure);
}
