import { and, eq, lte } from "drizzle-orm";
import { isPaid } from "#domain/balance.ts";
import { HOUR } from "#domain/durations.ts";
import { buyerCanCancel } from "#domain/order-states.ts";
import { askAboutOrder } from "../charges/check.ts";
import { Refusal } from "../platform/http/refusal.ts";
import type { Services } from "../services.ts";
import { orderMessages } from "./messages.ts";
import { type OrderRow, orders } from "./tables.ts";
import { changeOrderState, lockOrder } from "./transitions.ts";

const BATCH = 20;
/** After a blackout the store may be back before its line is. A paid order must not be cancelled meanwhile. */
const WAIT_FOR_GATEWAY = 6 * HOUR;

export function cancelAsBuyer(services: Services, orderId: number): Promise<OrderRow> {
  return services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId);
    if (order.state !== "cancelled" && !buyerCanCancel(order.state))
      throw new Refusal(409, orderMessages.tooLateToCancel);
    return changeOrderState(tx, services, order, "cancelled", "buyer");
  });
}

async function expire(services: Services, orderId: number): Promise<void> {
  // It may have been paid while the store was off, or its notice lost.
  const hearing = await askAboutOrder(services, orderId);
  // A gateway that said to ask later is there, and may hold the payment.
  if (hearing === "throttled") return;
  const grace = hearing === "answered" ? 0 : WAIT_FOR_GATEWAY;
  await services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId);
    const isOverdue =
      order.expiresAt !== null && order.expiresAt.getTime() + grace <= services.now().getTime();
    if (isOverdue && !isPaid(order)) await changeOrderState(tx, services, order, "cancelled", "expiry");
  });
}

/** A recurring job. Deadlines are in the database, so a restart only delays it. */
export async function expireOrders(services: Services, stopping?: AbortSignal): Promise<void> {
  const overdue = await services.db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.state, "pending"), lte(orders.expiresAt, services.now())))
    .orderBy(orders.expiresAt);
  while (overdue.length > 0 && !stopping?.aborted) {
    // One order that fails must not keep the others from expiring.
    const batch = overdue
      .splice(0, BATCH)
      .map(({ id }) =>
        expire(services, id).catch((err: unknown) =>
          services.log.error({ err, order: id }, "could not expire an order"),
        ),
      );
    await Promise.all(batch);
  }
}
