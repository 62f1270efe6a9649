import type { AdminCategory } from "#contract/admin/categories.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { type ApiClient, unlessGone } from "#web/api/client.ts";

const CATEGORIES = "/api/admin/categories";
const categoryPath = (id: string): string => `${CATEGORIES}/${encodeURIComponent(id)}`;

export function getCategories(api: ApiClient): Promise<{ data: AdminCategory[] }> {
  return api.get(CATEGORIES);
}

export function createCategory(api: ApiClient, name: MerchantText): Promise<unknown> {
  return api.send("POST", CATEGORIES, { name });
}

export function renameCategory(
  api: ApiClient,
  id: string,
  name: MerchantText,
  version: string,
): Promise<unknown> {
  return api.send("PUT", categoryPath(id), { name, version });
}

export function moveCategory(api: ApiClient, id: string, beforeId: string | null): Promise<unknown> {
  return api.send("PUT", `${categoryPath(id)}/position`, { before_id: beforeId });
}

export function deleteCategory(api: ApiClient, id: string): Promise<unknown> {
  return api.send("DELETE", categoryPath(id)).catch(unlessGone);
}
