import type { DeliverySheet } from "#contract/admin/dispatch.ts";
import type { ApiClient, Query } from "#web/api/client.ts";
import type { SeenOrder } from "../orders/step-key.ts";

export async function getSheet(api: ApiClient, query: Query): Promise<DeliverySheet> {
  return (await api.get<{ data: DeliverySheet }>("/api/admin/deliveries", query)).data;
}

export function takeBackDelivery(api: ApiClient, { id, expected_history }: SeenOrder): Promise<unknown> {
  return api.send("POST", `/api/admin/deliveries/${encodeURIComponent(id)}/step-back`, { expected_history });
}
