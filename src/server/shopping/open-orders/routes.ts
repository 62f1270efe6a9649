import { forgetRememberedGuest } from "#contract/checkout-page.ts";
import * as contract from "#contract/open-orders.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { dismissGuest, dismissReminder, listOpenOrders } from "./reminders.ts";

export function openOrderRoutes(api: Api, { db }: Services): void {
  api.openapi(contract.listOpenOrders, async (c) => {
    c.header("Cache-Control", "private, no-store");
    return c.json({ data: await listOpenOrders(db, c.var.visitor) }, 200);
  });

  api.openapi(forgetRememberedGuest, async (c) => {
    await dismissGuest(db, c.var.visitor.owner);
    return c.json({ data: null }, 200);
  });

  api.openapi(contract.dismissOpenOrder, async (c) => {
    await dismissReminder(db, c.var.visitor.owner, c.req.valid("param").id);
    return c.json({ data: await listOpenOrders(db, c.var.visitor) }, 200);
  });
}
