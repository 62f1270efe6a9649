import type { Page } from "#contract/envelopes.ts";
import type { OrderSummary, Reordered } from "#contract/order-history.ts";
import type { Order } from "#contract/orders.ts";
import type { ApiClient, Query } from "./client.ts";
import { orderLinkApi } from "./order-link.ts";

export function getOwnOrders(api: ApiClient, query: Query): Promise<{ data: Page<OrderSummary> }> {
  return api.get("/api/orders/my", query);
}

export function getOwnOrder(api: ApiClient, id: number): Promise<{ data: Order }> {
  return api.get(`/api/orders/${id}`);
}

export function reorder(api: ApiClient, token: string): Promise<Reordered> {
  return api.send("POST", `${orderLinkApi(token)}/reorder`);
}
