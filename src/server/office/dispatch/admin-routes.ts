import * as calls from "#contract/admin/dispatch.ts";
import { startOfHavanaDay } from "#domain/time/havana-time.ts";
import { attemptOf } from "#server/people/admin-requests/repeats.ts";
import { authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { formerCouriers } from "./collected.ts";
import { advanceDelivery, collectCash, takeBackDelivery } from "./courier-actions.ts";
import { assignOrders, findCouriers } from "./couriers.ts";
import { dispatchSheet } from "./sheet.ts";

export function dispatchAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.showSheet, async (c) => {
    const { user, language } = c.var.visitor;
    const isCourier = user?.role === "courier";
    const query = isCourier ? { courier: user.id } : c.req.valid("query");
    const sheet = await dispatchSheet(db, query, services.now(), language);
    const couriers = isCourier ? [] : await findCouriers(db);
    const former_couriers = isCourier ? [] : await formerCouriers(db, startOfHavanaDay(sheet.day));
    return c.json({ data: { ...sheet, couriers, former_couriers } }, 200);
  });

  api.openapi(calls.advanceDelivery, async (c) => {
    const author = authorOf(services, c.var.visitor);
    const data = await advanceDelivery(services, author, c.req.valid("param").id, c.req.valid("json"));
    return c.json({ data }, 200);
  });

  api.openapi(calls.stepBack, async (c) => {
    const author = authorOf(services, c.var.visitor);
    const { expected_history } = c.req.valid("json");
    return c.json(
      { data: await takeBackDelivery(services, author, c.req.valid("param").id, expected_history) },
      200,
    );
  });

  api.openapi(calls.collectCash, async (c) => {
    const cash = c.req.valid("json");
    const data = await collectCash(services, attemptOf(services, c, cash), c.req.valid("param").id, cash);
    return c.json({ data }, 200);
  });

  api.openapi(calls.listCouriers, async (c) => c.json({ data: await findCouriers(db) }, 200));

  api.openapi(calls.assignCourier, async (c) => {
    const author = authorOf(services, c.var.visitor);
    return c.json({ data: await db.transaction((tx) => assignOrders(tx, author, c.req.valid("json"))) }, 200);
  });
}
