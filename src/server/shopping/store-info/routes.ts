import { showStoreInfo } from "#contract/settings.ts";
import { shelfFor } from "#server/catalog/shelf/shelf.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentStore } from "./store-info.ts";

export function storeInfoRoutes(api: Api, services: Services): void {
  api.openapi(showStoreInfo, async (c) => {
    return c.json({ data: presentStore(services, await shelfFor(services, c.var.visitor)) }, 200);
  });
}
