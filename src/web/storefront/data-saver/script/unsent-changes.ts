import { browserApi } from "#web/api/browser-client.ts";
import { removeCartItem, setCartItem } from "#web/api/cart.ts";
import { ApiError, attempt, UNREACHABLE } from "#web/api/client.ts";
import { readSavedCart, saveCart } from "../../cart/saved-cart.ts";
import { say } from "./status.ts";

const RETRY_DELAY = 10_000;

/** Sends the changes to the cart that were waiting when data saver came on, then shows the cart they make. */
export async function sendUnsentChanges(): Promise<void> {
  const saved = readSavedCart();
  if (!saved?.pending.length) return;
  let isRefused = false;
  for (const [position, { product, quantity }] of saved.pending.entries()) {
    const reply = await attempt(
      quantity === 0 ? removeCartItem(browserApi, product.id) : setCartItem(browserApi, product.id, quantity),
    );
    if (reply instanceof ApiError && (reply.status === UNREACHABLE || reply.status > 500)) {
      setTimeout(sendUnsentChanges, RETRY_DELAY);
      return say("unsent");
    }
    isRefused ||= reply instanceof ApiError;
    saveCart({ ...saved, pending: saved.pending.slice(position + 1) });
  }
  if (isRefused) say("refused");
  // Storage that cannot be written would make this reload for ever.
  if (!readSavedCart()?.pending.length) setTimeout(() => location.reload(), isRefused ? 3000 : 0);
}
