import type { AdminOrder, AdminOrderSummary, RefundInput } from "#contract/admin-orders.ts";
import type { Page } from "#contract/envelopes.ts";
import type { ApiClient, Query } from "#web/api/client.ts";

type OrderReply = Promise<{ data: AdminOrder }>;

const orderPath = (id: string): string => `/api/admin/orders/${encodeURIComponent(id)}`;

export function getOrders(api: ApiClient, query: Query): Promise<{ data: Page<AdminOrderSummary> }> {
  return api.get("/api/admin/orders", query);
}

export function getOrder(api: ApiClient, id: string): OrderReply {
  return api.get(orderPath(id));
}

export function changeState(api: ApiClient, id: string, state: string | undefined): OrderReply {
  return api.send("POST", `${orderPath(id)}/state`, { state });
}

export function addPayment(api: ApiClient, id: string, payment: Omit<RefundInput, "still_owed">): OrderReply {
  return api.send("POST", `${orderPath(id)}/payments`, payment);
}

export function addRefund(api: ApiClient, id: string, refund: RefundInput): OrderReply {
  return api.send("POST", `${orderPath(id)}/refunds`, refund);
}

export function dismissTransfer(api: ApiClient, id: string): OrderReply {
  return api.send("DELETE", `${orderPath(id)}/reported-transfer`);
}
