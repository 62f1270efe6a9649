import type { DeliverySheet } from "#contract/admin/deliveries.ts";
import type { Courier } from "#contract/admin/orders.ts";
import type { ApiClient } from "#web/api/client.ts";
import type { SeenOrder } from "../order/step-key.ts";

const deliveryPath = (id: string): string => `/api/admin/deliveries/${encodeURIComponent(id)}`;

export function getSheet(api: ApiClient, courier: string | undefined): Promise<{ data: DeliverySheet }> {
  return api.get("/api/admin/deliveries", { courier });
}

export function getCouriers(api: ApiClient): Promise<{ data: Courier[] }> {
  return api.get("/api/admin/couriers");
}

/** Ids as a form has them: each order's with that of the courier it was shown with. Empty is no courier. */
export function assignCourier(
  api: ApiClient,
  courier: string,
  orders: [id: string, seen: string][],
): Promise<unknown> {
  return api.send("POST", "/api/admin/couriers/assignments", {
    courier_id: courier || null,
    orders: orders.map(([id, seen]) => ({ id, expected_courier_id: seen || null })),
  });
}

export function advanceDelivery(
  api: ApiClient,
  { id, expected_history }: SeenOrder,
  state: string,
): Promise<unknown> {
  return api.send("POST", `${deliveryPath(id)}/state`, { state, expected_history });
}

export function takeBackDelivery(api: ApiClient, { id, expected_history }: SeenOrder): Promise<unknown> {
  return api.send("POST", `${deliveryPath(id)}/step-back`, { expected_history });
}

export function collectCash(
  api: ApiClient,
  id: string,
  cash: { amount: number; expected_paid: string },
): Promise<unknown> {
  return api.send("POST", `${deliveryPath(id)}/cash`, cash);
}
