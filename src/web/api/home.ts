import type { Highlights } from "#contract/home.ts";
import type { ApiClient } from "./client.ts";

export function getHighlights(api: ApiClient): Promise<Highlights> {
  return api.get("/api/home");
}
