import type { Cart } from "#contract/cart.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { removeCartItem, setCartItem } from "#web/api/cart.ts";
import { ApiError, attempt, UNREACHABLE } from "#web/api/client.ts";
import type { CartChange } from "./cart-view.ts";

export const RETRY_DELAY = 10_000;

/** The new cart, or the refusal. Null when the store could not be reached or was down, so the change must wait. */
export async function sendChange({ product, quantity }: CartChange): Promise<Cart | ApiError | null> {
  const reply = await attempt(
    quantity === 0 ? removeCartItem(browserApi, product.id) : setCartItem(browserApi, product.id, quantity),
  );
  return reply instanceof ApiError && (reply.status === UNREACHABLE || reply.status > 500) ? null : reply;
}
