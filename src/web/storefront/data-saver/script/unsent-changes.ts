import { ApiError } from "#web/api/client.ts";
import { readSavedCart, saveCart } from "../../cart/saved-cart.ts";
import { RETRY_DELAY, sendChange } from "../../cart/send-change.ts";
import { say } from "./status.ts";

/** Sends the changes to the cart that were waiting when data saver came on, then shows the cart they make. */
export async function sendUnsentChanges(): Promise<void> {
  const saved = readSavedCart();
  if (!saved?.pending.length) return;
  let isRefused = false;
  for (const [position, change] of saved.pending.entries()) {
    const reply = await sendChange(change);
    if (!reply) {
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
