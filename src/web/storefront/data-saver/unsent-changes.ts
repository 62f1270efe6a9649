import { ApiError } from "#web/api/client.ts";
import { readSavedCart, saveCart } from "../state/cart/saved-cart.ts";
import { RETRY_DELAY, sendChange } from "../state/cart/send-change.ts";
import { say } from "./status.ts";

/** The changes to the cart that were waiting when data saver came on. */

type Outcome = "saved" | "refused" | "unsent";

let sending: Promise<Outcome> | undefined;
let isAllSent = false;
/** A form is on its way, which a reload would lose. */
let isFormWaiting = false;

const hasUnsent = (): boolean => Boolean(readSavedCart()?.pending.length);

async function sendEach(): Promise<Outcome> {
  const saved = readSavedCart();
  let outcome: Outcome = "saved";
  if (!saved) return outcome;
  for (const [position, change] of saved.pending.entries()) {
    const reply = await sendChange(change);
    if (!reply) return "unsent";
    if (reply instanceof ApiError) outcome = "refused";
    saveCart({ ...saved, pending: saved.pending.slice(position + 1) });
  }
  return outcome;
}

async function send(): Promise<Outcome> {
  sending ??= sendEach();
  const outcome = await sending;
  sending = undefined;
  isAllSent = outcome !== "unsent";
  if (outcome !== "saved") say(outcome);
  return outcome;
}

/** Sends the waiting changes, then shows the new cart. */
export async function sendUnsentChanges(): Promise<void> {
  if (!hasUnsent()) return;
  const outcome = await send();
  if (outcome === "unsent") setTimeout(sendUnsentChanges, RETRY_DELAY);
  // Storage that cannot be written would make this reload for ever.
  else if (!hasUnsent() && !isFormWaiting)
    setTimeout(() => location.reload(), outcome === "refused" ? 3000 : 0);
}

/** A waiting change sets a line's whole quantity, so sent later it would undo what a form has done to that line. */
export function sendUnsentBeforeForms(): void {
  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement) || form.method !== "post" || isAllSent || !hasUnsent()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    isFormWaiting = true;
    await send();
    if (isAllSent) form.requestSubmit(submitter);
    else isFormWaiting = false;
  });
}
