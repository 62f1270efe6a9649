import { showStoreInfo } from "#contract/settings.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { presentStore } from "./store-info.ts";

export function settingsRoutes(api: Api, services: Services): void {
  api.openapi(showStoreInfo, async (c) => {
    const { terms } = await services.catalog.current();
    return c.json({ data: presentStore(terms.settings, c.var.visitor.language) }, 200);
  });
}
