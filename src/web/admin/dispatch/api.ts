import type { DeliverySheet } from "#contract/admin/dispatch.ts";
import type { CollectionInput } from "#contract/admin/tenders.ts";
import type { ApiClient } from "#web/api/client.ts";
import type { SeenOrder } from "../orders/step-key.ts";

const deliveryPath = (id: string): string => `/api/admin/deliveries/${encodeURIComponent(id)}`;

export function getSheet(api: ApiClient, courier: string | undefined): Promise<{ data: DeliverySheet }> {
  return api.get("/api/admin/deliveries", { courier });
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

export function collectAtDoor(api: ApiClient, id: string, collection: CollectionInput): Promise<unknown> {
  return api.send("POST", `${deliveryPath(id)}/collections`, collection);
}
