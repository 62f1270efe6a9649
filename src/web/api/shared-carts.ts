import type { MessageBody } from "#contract/envelopes.ts";
import type { SentCart, SharedCart } from "#contract/shared-carts.ts";
import type { FilledCart } from "#contract/shopping-lists.ts";
import type { ApiClient } from "./client.ts";

const linkApi = (token: string): string => `/api/cart-links/${encodeURIComponent(token)}`;

export function shareCart(
  api: ApiClient,
  link: { delivery: object | null; notify_email?: string },
  key: string,
): Promise<{ data: SentCart; url: string }> {
  return api.send("POST", "/api/shared-carts", link, { "Idempotency-Key": key });
}

export function getSentCarts(api: ApiClient): Promise<{ data: SentCart[] }> {
  return api.get("/api/shared-carts");
}

export function revokeSharedCart(api: ApiClient, id: string): Promise<MessageBody> {
  return api.send("DELETE", `/api/shared-carts/${Number(id)}`);
}

export function getSharedCart(api: ApiClient, token: string): Promise<{ data: SharedCart }> {
  return api.get(linkApi(token));
}

export function takeSharedCart(api: ApiClient, token: string, own_lines?: string): Promise<FilledCart> {
  return api.send("POST", `${linkApi(token)}/take`, { own_lines });
}
