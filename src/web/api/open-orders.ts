import type { OpenOrder } from "#contract/open-orders.ts";
import type { ApiClient } from "./client.ts";

export function getOpenOrders(api: ApiClient): Promise<{ data: OpenOrder[] }> {
  return api.get("/api/open-orders");
}

export function dismissOpenOrder(api: ApiClient, id: number): Promise<{ data: OpenOrder[] }> {
  return api.send("DELETE", `/api/open-orders/${id}`);
}
