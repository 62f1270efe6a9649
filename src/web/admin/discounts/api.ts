import type { AdminDiscount, AdminDiscountList, DiscountInput } from "#contract/admin/discounts.ts";
import { type ApiClient, unlessGone } from "#web/api/client.ts";

const PATH = "/api/admin/discounts";
const pathOf = (id: string): string => `${PATH}/${encodeURIComponent(id)}`;

export function getDiscounts(api: ApiClient): Promise<AdminDiscountList> {
  return api.get(PATH);
}

export function getDiscount(api: ApiClient, id: string): Promise<{ data: AdminDiscount; currency: string }> {
  return api.get(pathOf(id));
}

export function createDiscount(api: ApiClient, input: DiscountInput): Promise<{ data: AdminDiscount }> {
  return api.send("POST", PATH, input);
}

export function replaceDiscount(
  api: ApiClient,
  id: string,
  input: DiscountInput & { version: string },
): Promise<unknown> {
  return api.send("PUT", pathOf(id), input);
}

export function deleteDiscount(api: ApiClient, id: string): Promise<unknown> {
  return api.send("DELETE", pathOf(id)).catch(unlessGone);
}
