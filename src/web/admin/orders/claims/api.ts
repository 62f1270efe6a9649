import type { AdminClaim, AnswerInput, ClaimList } from "#contract/admin/claims.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";

export const CLAIMS_PATH = "/admin/claims";

export function claimPath(id: number | string): string {
  return `${CLAIMS_PATH}/${encodeURIComponent(id)}`;
}

export function getClaims(api: ApiClient, filters: { state?: string; page?: string }): Promise<ClaimList> {
  return api.get(withQuery(`/api${CLAIMS_PATH}`, filters));
}

export function getClaim(api: ApiClient, id: string, wasRefunded: boolean): Promise<{ data: AdminClaim }> {
  return api.get(withQuery(`/api${claimPath(id)}`, { already_refunded: wasRefunded ? "true" : undefined }));
}

export function answerClaim(api: ApiClient, id: string, answer: AnswerInput): Promise<unknown> {
  return api.send("POST", `/api${claimPath(id)}/answer`, answer);
}

export function withdrawVoucher(api: ApiClient, id: string, code: string): Promise<unknown> {
  return api.send("DELETE", `/api${claimPath(id)}/vouchers/${encodeURIComponent(code)}`);
}
