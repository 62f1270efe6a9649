import type { ActionInput, ActionOutcome } from "#contract/admin/queue.ts";
import { canTake, STATE_AFTER } from "#domain/orders/queue.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import { lockOrder } from "#server/orders/records/write.ts";
import { moveOrder, requireOrders } from "#server/orders/states/team-actions.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { assignOrders } from "../dispatch/couriers.ts";
import { readQueued } from "./queued-orders.ts";

/** For a locked order. False when it is left alone. */
async function actOnOne(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  { action, courier_id = null }: Omit<ActionInput, "courier_id"> & { courier_id?: number | null },
  { order, version }: { order: OrderRow; version: string },
): Promise<boolean> {
  if (action === "assign" ? order.courierId === courier_id : order.state === STATE_AFTER[action]) return true;
  const queued = onlyRow(await readQueued(tx, [order.id], order.language));
  if (queued.version !== version || !canTake(action, queued)) return false;
  if (action !== "assign") await moveOrder(tx, services, author, order, STATE_AFTER[action]);
  else {
    const orders = [{ id: order.id, expected_courier_id: order.courierId }];
    await assignOrders(tx, author, { courier_id, orders });
  }
  return true;
}

/** Each order has its own transaction: a single one would lock their products out of order. */
export async function actOnOrders(
  services: Services,
  author: TeamAuthor,
  input: ActionInput,
): Promise<ActionOutcome> {
  const outcome: ActionOutcome = { done: 0, skipped: [] };
  await requireOrders(services.db, input.orders);
  for (const [id, version] of new Map(input.orders.map(({ id, version }) => [id, version]))) {
    await services.db.transaction(async (tx) => {
      const order = await lockOrder(tx, id);
      if (await actOnOne(tx, services, author, input, { order, version })) outcome.done++;
      else outcome.skipped.push(order.reference);
    });
  }
  return outcome;
}
