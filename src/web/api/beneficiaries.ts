import type { Beneficiary } from "#contract/beneficiaries.ts";
import type { CheckoutDefaults } from "#contract/checkout.ts";
import type { Page } from "#contract/envelopes.ts";
import { MAX_BENEFICIARIES } from "#domain/store/limits.ts";
import type { ApiClient } from "./client.ts";

export function getCheckoutDefaults(api: ApiClient): Promise<{ data: CheckoutDefaults | null }> {
  return api.get("/api/checkout/defaults");
}

/** All of the user's, so that turning a page needs no call. */
export function getBeneficiaries(api: ApiClient): Promise<{ data: Page<Beneficiary> }> {
  return api.get("/api/beneficiaries", { per_page: MAX_BENEFICIARIES });
}

/** Without an id, creates the beneficiary. */
export function saveBeneficiary(
  api: ApiClient,
  id: number | undefined,
  fields: Record<string, string | boolean>,
): Promise<{ data: Beneficiary }> {
  return id
    ? api.send("PUT", `/api/beneficiaries/${id}`, fields)
    : api.send("POST", "/api/beneficiaries", fields);
}

export function deleteBeneficiary(api: ApiClient, id: number): Promise<unknown> {
  return api.send("DELETE", `/api/beneficiaries/${id}`);
}
