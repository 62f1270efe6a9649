import * as calls from "#contract/admin/staff-orders.ts";
import { describeForMerchant } from "#server/orders/admin/views.ts";
import { attemptOf } from "#server/people/admin-requests/repeats.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { enterOrder, quoteStaffOrder } from "./enter-order.ts";

export function staffOrderAdminRoutes(api: Api, services: Services): void {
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
