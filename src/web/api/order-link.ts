import type { LinkedOrder } from "#contract/orders.ts";
import type { Payform, PaymentProgress } from "#contract/payments.ts";
import type { ApiClient } from "./client.ts";

export function orderLinkApi(token: string): string {
  return `/api/order-links/${encodeURIComponent(token)}`;
}

export function getOrderByLink(api: ApiClient, token: string): Promise<LinkedOrder> {
  return api.get(orderLinkApi(token));
}

export function getPaymentProgress(api: ApiClient, token: string): Promise<PaymentProgress> {
  return api.get(`${orderLinkApi(token)}/payment`);
}

export function payOrder(api: ApiClient, token: string, payment?: string): Promise<{ payform: Payform }> {
  return api.send("POST", `${orderLinkApi(token)}/payment`, { payment });
}

export function reportTransfer(
  api: ApiClient,
  token: string,
  transaction_number?: string,
): Promise<PaymentProgress> {
  return api.send("POST", `${orderLinkApi(token)}/transfer`, { transaction_number });
}

export function attachTransferPicture(
  api: ApiClient,
  token: string,
  picture: Blob,
): Promise<PaymentProgress> {
  return api.send("POST", `${orderLinkApi(token)}/transfer/pictures`, picture, { "Content-Type": "image/*" });
}

export function cancelOrder(api: ApiClient, token: string): Promise<LinkedOrder> {
  return api.send("POST", `${orderLinkApi(token)}/cancel`);
}

export function eraseOrder(api: ApiClient, token: string): Promise<LinkedOrder> {
  return api.send("POST", `${orderLinkApi(token)}/erasure`);
}
