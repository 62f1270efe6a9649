import type { StorePage } from "#contract/pages.ts";
import type { ApiClient } from "./client.ts";

export function getPage(api: ApiClient, slug: string): Promise<{ data: StorePage }> {
  return api.get(`/api/pages/${encodeURIComponent(slug)}`);
}
