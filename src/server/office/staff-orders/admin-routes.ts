import * as selling from "#contract/admin/selling.ts";
import * as calls from "#contract/admin/staff-orders.ts";
import { describeForMerchant } from "#server/orders/admin/views.ts";
import { attemptOf } from "#server/people/admin-requests/repeats.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { shelfToSearch } from "#server/shopping/rankings/sales-rankings.ts";
import { enterOrder, quoteStaffOrder } from "./enter-order.ts";
import { readChat } from "./read-chat.ts";
import { findForSale } from "./sale-products.ts";
import { startSelling } from "./start.ts";

export function staffOrderAdminRoutes(api: Api, services: Services): void {
  api.openapi(selling.startSelling, async (c) =>
    c.json({ data: await startSelling(services, c.var.visitor) }, 200),
  );

  api.openapi(selling.findSaleProducts, async (c) => {
    const shelf = await shelfToSearch(services, c.var.visitor);
    return c.json({ data: await findForSale(services.db, shelf, c.req.valid("query")) }, 200);
  });

  api.openapi(selling.readChat, async (c) => {
    const shelf = await shelfToSearch(services, c.var.visitor);
    return c.json({ data: await readChat(services.db, shelf, c.req.valid("json").text) }, 200);
  });

  api.openapi(calls.quoteStaffOrder, async (c) => {
    return c.json({ data: await quoteStaffOrder(services, c.var.visitor, c.req.valid("json")) }, 200);
  });

  api.openapi(calls.addStaffOrder, async (c) => {
    const { visitor } = c.var;
    const input = c.req.valid("json");
    const id = await enterOrder(services, visitor, attemptOf(services, c, input), input);
    return c.json({ data: await describeForMerchant(services.db, id, visitor.language) }, 200);
  });
}
