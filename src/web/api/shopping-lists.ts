import type { AddedList, ListReview } from "#contract/shopping-lists.ts";
import type { ApiClient } from "./client.ts";

export function reviewList(api: ApiClient, text: string, searches: string[]): Promise<ListReview> {
  return api.send("POST", "/api/shopping-lists/review", { text, searches });
}

export function addList(
  api: ApiClient,
  key: string,
  lines: { product_id: string; quantity: string }[],
): Promise<AddedList> {
  return api.send("POST", "/api/shopping-lists/add", { key, lines });
}
