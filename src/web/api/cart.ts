import type { Cart, CartItem, CartWithNews } from "#contract/cart.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import { type ApiClient, ApiError, attempt } from "./client.ts";

export function getCart(api: ApiClient): Promise<CartWithNews> {
  return api.get("/api/cart-items");
}

/** A form's text goes as typed, for the API to judge. */
export function setCartItem(
  api: ApiClient,
  productId: number | string,
  quantity: number | string,
): Promise<Cart> {
  return api.send("POST", "/api/cart-items", { product_id: productId, quantity });
}

export function removeCartItem(api: ApiClient, productId: number | string): Promise<Cart> {
  return api.send("DELETE", `/api/cart-items/${Number(productId)}`);
}

export function settleCartNews(api: ApiClient, key: string): Promise<unknown> {
  return api.send("POST", "/api/shared-carts/news/settle", { key });
}

/** For the lines that can be bought. Null when there are none, or the store gives no answer. */
export async function getBestDiscount(api: ApiClient, items: CartItem[]): Promise<BestDiscount | null> {
  const cart_items = items
    .filter(({ problem }) => !problem)
    .map(({ product, quantity }) => ({ product_id: product.id, quantity }));
  if (cart_items.length === 0) return null;
  const reply = await attempt(api.send<{ data: BestDiscount }>("POST", "/api/cart-discount", { cart_items }));
  return reply instanceof ApiError ? null : reply.data;
}
