import type { WishedIds, WishlistPage } from "#contract/wishlist.ts";
import type { ApiClient, Query } from "./client.ts";

export function getWishlist(api: ApiClient, query: Query): Promise<WishlistPage> {
  return api.get("/api/wishlist", query);
}

export function setWish(api: ApiClient, productId: number, isWished: boolean): Promise<WishedIds> {
  return isWished
    ? api.send("POST", "/api/wishlist", { product_id: productId })
    : api.send("DELETE", `/api/wishlist/${productId}`);
}
