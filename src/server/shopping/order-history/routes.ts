import * as contract from "#contract/order-history.ts";
import { ownOrderPath } from "#domain/orders/order-address.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { isLeftBehind, orderByLink, ownOrder, wantsSessionLinks } from "#server/orders/views/access.ts";
import { describeToBuyer } from "#server/orders/views/present.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentCart, readCartLines } from "../cart/lines.ts";
import { pageOfOrders } from "./history.ts";
import { refillCart } from "./reorder.ts";

export function orderHistoryRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(contract.listOwnOrders, async (c) => {
    const { visitor } = c.var;
    const data = await pageOfOrders(services, requireUser(visitor), c.req.valid("query"), visitor.language);
    if (wantsSessionLinks(c)) for (const order of data.data) order.order_url = ownOrderPath(order.id);
    return c.json({ data }, 200);
  });

  api.openapi(contract.showOwnOrder, async (c) => {
    const { visitor } = c.var;
    const order = await ownOrder(db, requireUser(visitor), c.req.valid("param").id);
    return c.json({ data: await describeToBuyer(services, order, visitor.language) }, 200);
  });

  api.openapi(contract.reorder, async (c) => {
    const { visitor } = c.var;
    const { terms } = await shelfFor(services, visitor);
    const order = await orderByLink(db, c.req.valid("param").token, visitor);
    const shortages = await refillCart(db, visitor.owner, order, terms, !(await isLeftBehind(c, db, order)));
    return c.json({ ...presentCart(await readCartLines(db, visitor.owner), terms), shortages }, 200);
  });
}
