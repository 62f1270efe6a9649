import { listSuggestions } from "#contract/search.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { shelfToSearch } from "../rankings/sales-rankings.ts";

export function searchRoutes(api: Api, services: Services): void {
  api.openapi(listSuggestions, async (c) => {
    const { catalog, terms, sales } = await shelfToSearch(services, c.var.visitor);
    const data = catalog.suggest(
      c.req.valid("query").search ?? "",
      (id) => {
        const product = catalog.byId.get(id);
        return product && presentSummary(product, terms);
      },
      sales,
    );
    return c.json({ data }, 200);
  });
}
