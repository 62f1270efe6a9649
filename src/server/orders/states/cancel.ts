import { inArray } from "drizzle-orm";
import type { Cancellations, ChosenOrder } from "#contract/admin/orders.ts";
import { buyerCanCancel, isClosed } from "#domain/orders/order-states.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderRow, orders } from "../records/tables.ts";
import { lockOrder } from "../records/write.ts";
import { moveOrder } from "./team-actions.ts";
import { changeOrderState } from "./transitions.ts";

export function cancelAsBuyer(services: Services, orderId: number): Promise<OrderRow> {
  return services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId);
    if (order.state !== "cancelled" && !buyerCanCancel(order.state))
      throw new Refusal(409, orderMessages.tooLateToCancel);
    return changeOrderState(tx, services, order, "cancelled", "buyer");
  });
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
