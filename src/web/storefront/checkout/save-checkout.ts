import { HOUR } from "#domain/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { filesOfRoutes, loadedFiles, tellWorker } from "#web/offline/to-worker.ts";
import { readCopy, shown } from "../offline/saved-copies.ts";
import { loadCheckout } from "./load-checkout.ts";

const KEY = "/checkout";
const REFRESH_AFTER_MS = 6 * HOUR;

/** Fetches the checkout's scripts and lists ahead of need, so that it opens if the line drops. */
export async function saveCheckout(): Promise<void> {
  const { viewer } = shown;
  const copy = await readCopy(KEY);
  if (shown.key === KEY || (copy && Date.now() - copy.savedAt < REFRESH_AFTER_MS)) return;
  const data = await loadCheckout(browserApi);
  if (data.isNeverSaved) return;
  const files = [...loadedFiles(), ...filesOfRoutes(["checkout"])];
  tellWorker({ viewer, copies: [{ key: KEY, savedAt: Date.now(), data }], files });
}
