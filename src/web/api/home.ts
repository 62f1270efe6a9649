import type { ProductList } from "#contract/catalog.ts";
import type { Highlights } from "#contract/home.ts";
import type { ApiClient } from "./client.ts";

export function getHighlights(api: ApiClient): Promise<Highlights> {
  return api.get("/api/home");
}

export function getAssortment(api: ApiClient): Promise<ProductList> {
  return api.get("/api/home/assortment");
}
