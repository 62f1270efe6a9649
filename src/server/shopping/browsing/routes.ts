import * as contract from "#contract/catalog.ts";
import { listSuggestions } from "#contract/search.ts";
import { noteIfMissed } from "#server/catalog/missed-searches/missed-searches.ts";
import { presentCategory, presentList, presentSummary } from "#server/catalog/shelf/present.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { mostSold, shelfToSearch, trending } from "../rankings/sales-rankings.ts";
import { describeProduct, listProducts, relatedProducts } from "./products.ts";

export function browsingRoutes(api: Api, services: Services): void {
  api.openapi(contract.listCategories, async (c) => {
    const { catalog, terms } = await shelfFor(services, c.var.visitor);
    const data = [...catalog.categories.values()].map((category) =>
      presentCategory(category, terms.language),
    );
    return c.json({ data }, 200);
  });

  api.openapi(contract.listProducts, async (c) => {
    const query = c.req.valid("query");
    const shelf = await (query.search === undefined ? shelfFor : shelfToSearch)(services, c.var.visitor);
    const page = listProducts(shelf, query);
    noteIfMissed(services, shelf.catalog, query, page);
    return c.json(page, 200);
  });

  api.openapi(contract.showProduct, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    const data = await describeProduct(services.db, shelf, c.req.valid("param").slug);
    return c.json({ data, currency: shelf.terms.currency.code }, 200);
  });

  api.openapi(contract.listRelatedProducts, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    return c.json(presentList(relatedProducts(shelf.catalog, c.req.valid("param").productId), shelf), 200);
  });

  api.openapi(contract.listMostSold, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    return c.json(presentList(await mostSold(services.db, shelf), shelf), 200);
  });

  api.openapi(contract.listTrending, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    return c.json(presentList(await trending(services.db, shelf), shelf), 200);
  });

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
