import { ORDER_STATES, type OrderState } from "#domain/order-states.ts";
import { changeOrderState, lockOrder } from "../orders/transitions.ts";
import type { Services } from "../services.ts";

/** Takes an order to a later state, through each one on the way, as the merchant would. */
export function advanceOrder(store: Services, orderId: number, state: OrderState): Promise<void> {
  return store.db.transaction(async (tx) => {
    let order = await lockOrder(tx, orderId);
    const onTheWay = ORDER_STATES.slice(ORDER_STATES.indexOf(order.state), ORDER_STATES.indexOf(state) + 1);
    for (const next of state === "cancelled" ? [state] : onTheWay) {
      order = await changeOrderState(tx, store, order, next);
    }
  });
}
