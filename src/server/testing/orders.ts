import { ORDER_STATES, type OrderState } from "#domain/orders/order-states.ts";
import { lockOrder } from "#server/orders/records/write.ts";
import { changeOrderState } from "#server/orders/states/transitions.ts";
import type { Services } from "#server/platform/services/services.ts";

/** Takes an order to a later state, through each one on the way, as the merchant would. */
export async function advanceOrder(store: Services, orderId: number, state: OrderState): Promise<void> {
  const from = (await lockOrder(store.db, orderId)).state;
  const onTheWay = ORDER_STATES.slice(ORDER_STATES.indexOf(from) + 1, ORDER_STATES.indexOf(state) + 1);
  for (const next of state === "cancelled" ? [state] : onTheWay) {
    await store.db.transaction(async (tx) => changeOrderState(tx, store, await lockOrder(tx, orderId), next));
  }
}
