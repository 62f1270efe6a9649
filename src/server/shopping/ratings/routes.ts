import * as contract from "#contract/ratings.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { orderByLink } from "#server/orders/views/access.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { topRated } from "./published.ts";
import { listRatable, rateProduct } from "./rate.ts";

export function ratingRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(contract.listOrderRatings, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    const order = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    c.header("Cache-Control", "private, no-store");
    return c.json({ data: await listRatable(db, order, terms) }, 200);
  });

  api.openapi(contract.rateProduct, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    const order = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    await rateProduct(db, order, c.req.valid("json"), terms.now);
    return c.json({ data: await listRatable(db, order, terms) }, 200);
  });

  api.openapi(contract.listTopRated, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    return c.json({ data: await topRated(db, shelf), currency: shelf.terms.currency.code }, 200);
  });
}
