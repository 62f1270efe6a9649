import * as calls from "#contract/admin/day-planning.ts";
import { readOrder } from "#server/orders/admin/views.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { daysForOrder, daysForSale } from "./choices.ts";
import { sumGoodsToPack } from "./goods-to-pack.ts";
import { zonesOfDay } from "./zones.ts";

export function dayPlanningAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.listDaysForSale, async (c) => {
    return c.json({ data: await daysForSale(services, c.req.valid("query")) }, 200);
  });

  api.openapi(calls.listDaysForOrder, async (c) => {
    return c.json({ data: await daysForOrder(services, await readOrder(db, c.req.valid("param").id)) }, 200);
  });

  api.openapi(calls.listZonesOfDay, async (c) => {
    return c.json({ data: await zonesOfDay(db, c.req.valid("param").day, c.var.visitor.language) }, 200);
  });

  api.openapi(calls.showGoodsToPack, async (c) => {
    const data = await sumGoodsToPack(services, c.req.valid("query").day, c.var.visitor.language);
    return c.json({ data }, 200);
  });
}
