import { CATALOG_CACHE } from "#web/offline/protocol.ts";
import { filesOfRoutes, loadedFiles, tellWorker } from "#web/offline/to-worker.ts";
import { shown } from "./saved-copies.ts";

/** Fetches what this shopper would miss with no line: the checkout, and the screens that draw a saved catalogue. */
export async function prepareForOffline(hasCart: boolean): Promise<void> {
  const hasCatalog = await caches.has(CATALOG_CACHE);
  if (hasCatalog) {
    const [{ renewCatalog }] = await Promise.all([
      import("./catalog/renew.ts"),
      import("./catalog/saved-catalog.ts"),
      import("../suggestions/suggestion-list.tsx"),
    ]);
    tellWorker({ files: [...loadedFiles(), ...filesOfRoutes(["home", "shop", "product", "offline"])] });
    if (shown.viewer) await renewCatalog(shown.viewer);
  }
  if (hasCart || hasCatalog) await (await import("../checkout/save-checkout.ts")).saveCheckout();
}
