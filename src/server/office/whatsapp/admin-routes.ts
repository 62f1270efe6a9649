import * as calls from "#contract/admin/whatsapp.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { messageAboutClaim } from "./about-claim.ts";
import { messageAboutOrder } from "./about-order.ts";
import { greetCustomer } from "./to-customer.ts";
import { writeTodaysList } from "./todays-list.ts";

export function whatsAppAdminRoutes(api: Api, services: Services): void {
  api.openapi(calls.writeAboutOrder, async (c) => {
    return c.redirect(await messageAboutOrder(services, c.req.valid("param").id, c.req.valid("query")), 303);
  });

  api.openapi(calls.writeAboutClaim, async (c) => {
    return c.redirect(await messageAboutClaim(services, c.req.valid("param").id), 303);
  });

  api.openapi(calls.showTodaysList, async (c) => {
    return c.json({ data: await writeTodaysList(services, c.var.visitor, c.req.valid("query")) }, 200);
  });

  api.openapi(calls.writeToCustomer, async (c) => {
    return c.redirect(await greetCustomer(services, c.req.valid("param").phone), 303);
  });
}
