import type { OrderClaims } from "#contract/claims.ts";
import type { Claim } from "#contract/orders.ts";
import type { ApiClient } from "./client.ts";
import { orderLinkApi } from "./order-link.ts";

export function getClaims(api: ApiClient, token: string): Promise<OrderClaims> {
  return api.get(`${orderLinkApi(token)}/claims`);
}

export function reportProblem(api: ApiClient, token: string, fields: object): Promise<{ data: Claim }> {
  return api.send("POST", `${orderLinkApi(token)}/claims`, fields);
}

export function attachClaimPhoto(
  api: ApiClient,
  token: string,
  claimId: number,
  photo: Blob,
): Promise<unknown> {
  return api.send("POST", `${orderLinkApi(token)}/claims/${claimId}/pictures`, photo, {
    "Content-Type": "image/*",
  });
}
