import type { AdminCategory } from "#contract/admin/categories.ts";
import type { ApiClient } from "#web/api/client.ts";

export function getCategories(api: ApiClient): Promise<{ data: AdminCategory[] }> {
  return api.get("/api/admin/categories");
}
