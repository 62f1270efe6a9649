import type { PlacedOrder, Quote } from "#contract/checkout.ts";
import type { Order } from "#contract/orders.ts";
import type { PaymentForm } from "#contract/payments.ts";
import type { ShipmentCalculation, ShippingMethod } from "#contract/shipping.ts";
import type { ApiClient, Query } from "./client.ts";

export function getPaymentForms(api: ApiClient): Promise<{ data: PaymentForm[] }> {
  return api.get("/api/payforms/active");
}

export function getShippingMethods(api: ApiClient): Promise<{ data: ShippingMethod[] }> {
  return api.get("/api/shipping-methods");
}

export function getShipmentCalculation(api: ApiClient): Promise<{ data: ShipmentCalculation }> {
  return api.get("/api/shipment-calculations/active");
}

export function getQuote(api: ApiClient, choices: Query = {}): Promise<{ data: Quote }> {
  return api.get("/api/checkout/quote", choices);
}

export function placeOrder(api: ApiClient, form: Record<string, string>, key: string): Promise<PlacedOrder> {
  return api.send("POST", "/api/orders", form, { "Idempotency-Key": encodeURIComponent(key) });
}

export function getOrderByLink(api: ApiClient, token: string): Promise<{ data: Order }> {
  return api.get(`/api/order-links/${encodeURIComponent(token)}`);
}
