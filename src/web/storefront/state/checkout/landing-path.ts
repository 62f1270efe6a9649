import type { OrderAnswer } from "#web/api/checkout.ts";

/** Where an order is shown with no navigation state, as it must be without scripts. */
export function landingPath({ order_url, payform, repeated }: OrderAnswer): string {
  return `${order_url}?${repeated ? "repeated" : payform.type === "qr" ? "qr" : "placed"}`;
}
