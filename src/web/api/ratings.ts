import type { RatableProduct } from "#contract/ratings.ts";
import type { ApiClient } from "./client.ts";
import { orderLinkApi } from "./order-link.ts";

type Reply = Promise<{ data: RatableProduct[] }>;

const ratingsPath = (token: string): string => `${orderLinkApi(token)}/ratings`;

export function getOrderRatings(api: ApiClient, token: string): Reply {
  return api.get(ratingsPath(token));
}

export function rateProduct(api: ApiClient, token: string, form: Record<string, string>): Reply {
  return api.send("POST", ratingsPath(token), form);
}
