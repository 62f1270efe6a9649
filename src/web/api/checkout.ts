import type { PlacedOrder, Quote } from "#contract/checkout.ts";
import type { CheckoutLists, CheckoutStart } from "#contract/checkout-page.ts";
import type { TakenCart } from "#contract/shared-carts.ts";
import type { ShipmentCalculation, ShippingMethod } from "#contract/shipping.ts";
import { readCash } from "#domain/orders/pays-with.ts";
import type { ApiClient, Query } from "./client.ts";

export function getCheckoutLists(api: ApiClient): Promise<{ data: CheckoutLists }> {
  return api.get("/api/checkout/lists");
}

export function getCheckoutStart(api: ApiClient): Promise<{ data: CheckoutStart }> {
  return api.get("/api/checkout/start");
}

export function getShipmentCalculation(api: ApiClient): Promise<{ data: ShipmentCalculation }> {
  return api.get("/api/shipment-calculations/active");
}

export function getShippingMethods(api: ApiClient): Promise<{ data: ShippingMethod[] }> {
  return api.get("/api/shipping-methods");
}

export function getQuote(api: ApiClient, choices: Query = {}): Promise<{ data: Quote }> {
  return api.get("/api/checkout/quote", choices);
}

export function getTakenCart(api: ApiClient): Promise<{ data: TakenCart | null }> {
  return api.get("/api/checkout/shared-cart");
}

export interface OrderAnswer extends PlacedOrder {
  /** The key had already placed this order, which is not what was just asked for. */
  repeated: boolean;
}

/**
 * The form has `pays_with` as it was typed. It gets the day that it showed, unless it said `first_open_day`.
 * With `no_email`, the recipient has the buyer's.
 */
export async function placeOrder(
  api: ApiClient,
  { pays_with, pays_with_currency, first_open_day, no_email, ...fields }: Record<string, unknown>,
  key: string,
): Promise<OrderAnswer> {
  const form: typeof fields = { ...fields, exact_day: first_open_day ? 0 : 1 };
  if (no_email) form.beneficiary_email = form.email;
  const cash = String(pays_with ?? "").trim();
  let repeated = false;
  const placed = await api.send<PlacedOrder>(
    "POST",
    "/api/orders",
    cash
      ? {
          ...form,
          pays_with: readCash(cash, String(pays_with_currency ?? form.expected_currency)),
          pays_with_currency,
        }
      : form,
    { "Idempotency-Key": encodeURIComponent(key) },
    (headers) => {
      repeated = headers.has("Idempotency-Mismatch");
    },
  );
  return { ...placed, repeated };
}

export function forgetRememberedGuest(api: ApiClient): Promise<unknown> {
  return api.send("DELETE", "/api/checkout/remembered");
}

export function findPlacedOrder(api: ApiClient, key: string): Promise<{ order_url: string | null }> {
  return api.get("/api/checkout/placed", { key: encodeURIComponent(key) });
}

/** Null means that the key has placed no order, and no longer can. */
export function withdrawOrder(api: ApiClient, key: string): Promise<{ order_url: string | null }> {
  return api.send("POST", "/api/checkout/withdraw", { key: encodeURIComponent(key) });
}
