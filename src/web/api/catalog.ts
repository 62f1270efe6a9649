import type { Product, ProductList, ProductPage } from "#contract/catalog.ts";
import type { Discount } from "#contract/discounts.ts";
import type { MessageBody } from "#contract/envelopes.ts";
import type { TopRatedProduct } from "#contract/ratings.ts";
import type { ApiClient, Query } from "./client.ts";

const productPath = (slug: string): string => `/api/products-for-store/${encodeURIComponent(slug)}`;

export function getProducts(api: ApiClient, query: Query): Promise<ProductPage> {
  return api.get("/api/products-for-store", query);
}

export function getProduct(api: ApiClient, slug: string): Promise<{ data: Product }> {
  return api.get(productPath(slug));
}

/** By slug, so that the call need not wait a round trip for the product's id. */
export function getRelatedProducts(api: ApiClient, slug: string): Promise<ProductList> {
  return api.get(`${productPath(slug)}/related`);
}

export function getMostSold(api: ApiClient): Promise<ProductList> {
  return api.get("/api/metrics/products/most-sold");
}

export function getTrending(api: ApiClient): Promise<ProductList> {
  return api.get("/api/metrics/products/trending");
}

export function getTopRated(api: ApiClient): Promise<{ data: TopRatedProduct[] }> {
  return api.get("/api/metrics/products/top-rated");
}

export function requestStockAlert(api: ApiClient, form: Record<string, string>): Promise<MessageBody> {
  return api.send("POST", "/api/stock-alerts", form);
}

export function getDiscounts(api: ApiClient): Promise<{ data: Discount[] }> {
  return api.get("/api/all-discounts");
}
