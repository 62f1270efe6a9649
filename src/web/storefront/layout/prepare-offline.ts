import { CATALOG_CACHE } from "#web/browser/worker-protocol.ts";
import { shown } from "../state/saved-copies/copies.ts";
import { keepRoutes } from "../state/saved-copies/keep-files.ts";

/** Fetches what this shopper would miss with no connection: the checkout, and the screens that draw a saved catalogue. */
export async function prepareForOffline(hasCart: boolean): Promise<void> {
  const hasCatalog = await caches.has(CATALOG_CACHE);
  if (hasCatalog) {
    const [{ renewCatalog }] = await Promise.all([
      import("../state/saved-copies/renew-catalog.ts"),
      import("../state/saved-copies/saved-catalog.ts"),
      import("../parts/suggestions/suggestion-list.tsx"),
    ]);
    keepRoutes(["home", "shop", "categories", "product", "offline"]);
    if (shown.viewer) await renewCatalog(shown.viewer);
  }
  if (hasCart || hasCatalog) await (await import("../state/saved-copies/save-checkout.ts")).saveCheckout();
}
