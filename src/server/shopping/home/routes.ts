import { listAssortment, showHighlights } from "#contract/home.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { gatherAssortment, gatherHighlights } from "./highlights.ts";

export function homeRoutes(api: Api, services: Services): void {
  api.openapi(showHighlights, async (c) => {
    const highlights = await gatherHighlights(services, c.var.visitor);
    if (highlights.usual.length > 0) c.header("Cache-Control", "private, no-store");
    return c.json(highlights, 200);
  });

  api.openapi(listAssortment, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    return c.json({ data: gatherAssortment(shelf), currency: shelf.terms.currency.code }, 200);
  });
}
