import { HOUR } from "#domain/time/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { CHECKOUT_KEY } from "#web/browser/worker-protocol.ts";
import { type CheckoutData, loadCheckout } from "../checkout/load-checkout.ts";
import { savableCheckout } from "../checkout/savable.ts";
import { isHeld } from "../held-code.ts";
import { readCopy, shown } from "./copies.ts";
import { keepRoutes } from "./keep-files.ts";

const REFRESH_AFTER_MS = 6 * HOUR;

/** Fetches the checkout's scripts and lists ahead of need, so that it opens if the connection drops. */
export async function saveCheckout(): Promise<void> {
  const { viewer } = shown;
  const copy = await readCopy<CheckoutData>(CHECKOUT_KEY);
  const isGood =
    copy &&
    !copy.data.lacksSendersDetails &&
    isHeld(copy.data.coupon) &&
    Date.now() - copy.savedAt < REFRESH_AFTER_MS;
  if (shown.key === CHECKOUT_KEY || isGood) return;
  const data = savableCheckout(await loadCheckout(browserApi));
  if (!data) return;
  keepRoutes(["checkout"], { viewer, copies: [{ key: CHECKOUT_KEY, savedAt: Date.now(), data }] });
}
