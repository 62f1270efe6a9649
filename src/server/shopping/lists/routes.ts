import * as contract from "#contract/shopping-lists.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { enforceAddressLimit, type Limit } from "#server/platform/http/rate-limit.ts";
import type { Services } from "#server/platform/services/services.ts";
import { shelfToSearch } from "../rankings/sales-rankings.ts";
import { addList } from "./add-to-cart.ts";
import { reviewList } from "./review.ts";

/** A review is many searches in one call. */
const REVIEWS_BY_ADDRESS: Limit = { name: "list-reviews-by-address", max: 600, seconds: 600 };

export function shoppingListRoutes(api: Api, services: Services): void {
  api.openapi(contract.reviewList, async (c) => {
    const { visitor } = c.var;
    await enforceAddressLimit(services, REVIEWS_BY_ADDRESS, visitor);
    const shelf = await shelfToSearch(services, visitor);
    return c.json(await reviewList(services.db, visitor.owner, shelf, c.req.valid("json")), 200);
  });

  api.openapi(contract.addList, async (c) => {
    const { visitor } = c.var;
    const { terms } = await shelfFor(services, visitor);
    const cart = await services.db.transaction((tx) =>
      addList(tx, visitor.owner, c.req.valid("json"), terms),
    );
    return c.json(cart, 200);
  });
}
