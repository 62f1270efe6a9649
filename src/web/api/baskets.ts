import type { Basket } from "#contract/basket-reminders.ts";
import type { PlacedOrder } from "#contract/checkout.ts";
import type { OrderAnswer } from "./checkout.ts";
import type { ApiClient, Query } from "./client.ts";

const basketApi = (token: string): string => `/api/baskets/${encodeURIComponent(token)}`;

export function getBasket(api: ApiClient, token: string, choices: Query): Promise<{ data: Basket }> {
  return api.get(basketApi(token), choices);
}

export function proveBasket(api: ApiClient, token: string, beneficiary_ci = ""): Promise<unknown> {
  return api.send("POST", `${basketApi(token)}/proof`, { beneficiary_ci });
}

export function moveBasketToCart(api: ApiClient, token: string, swaps: string): Promise<unknown> {
  return api.send("POST", `${basketApi(token)}/cart`, { swaps });
}

export async function orderBasket(api: ApiClient, token: string, form: object): Promise<OrderAnswer> {
  let repeated = false;
  const placed = await api.send<PlacedOrder>("POST", `${basketApi(token)}/orders`, form, {}, (headers) => {
    repeated = headers.has("Idempotency-Mismatch");
  });
  return { ...placed, repeated };
}
