import * as calls from "#contract/admin/dispatch.ts";
import { startOfHavanaDay } from "#domain/time/havana-time.ts";
import { latestReportKeys } from "#server/orders/road/reports.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readPulse } from "../pulse/pulse.ts";
import { advanceDelivery, collectAtDoor, collectCash, takeBackDelivery } from "./courier-actions.ts";
import { assignOrders, findCouriers } from "./couriers.ts";
import { dispatchSheet, formerCouriers } from "./sheet.ts";
import { takeReport } from "./take-report.ts";

export function dispatchAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.showSheet, async (c) => {
    const { user, language } = c.var.visitor;
    const isCourier = user?.role === "courier";
    const query = { ...c.req.valid("query"), ...(isCourier && { courier: user.id }), isOwn: isCourier };
    const pulse = await readPulse(services, requireUser(c.var.visitor));
    // One snapshot, or a report that lands meanwhile could be in the figures and not among the keys.
    const sheet = await db.transaction(
      async (tx) => ({
        ...(await dispatchSheet(tx, query, services.now(), language)),
        report_keys: await latestReportKeys(tx, requireUser(c.var.visitor).id),
      }),
      { isolationLevel: "repeatable read", accessMode: "read only" },
    );
    const couriers = isCourier ? [] : await findCouriers(db);
    const former_couriers = isCourier ? [] : await formerCouriers(db, startOfHavanaDay(sheet.day));
    return c.json({ data: { ...sheet, couriers, former_couriers, pulse } }, 200);
  });

  api.openapi(calls.advanceDelivery, async (c) => {
    const data = await adminWrite(services, c, (tx, author) =>
      advanceDelivery(tx, services, author, c.req.valid("param").id, c.req.valid("json")),
    );
    return c.json({ data }, 200);
  });

  api.openapi(calls.stepBack, async (c) => {
    const { expected_history } = c.req.valid("json");
    const data = await adminWrite(services, c, (tx, author) =>
      takeBackDelivery(tx, services, author, c.req.valid("param").id, expected_history),
    );
    return c.json({ data }, 200);
  });

  api.openapi(calls.collectCash, async (c) => {
    const cash = c.req.valid("json");
    const data = await once(db, attemptOf(services, c, cash), (tx, author) =>
      collectCash(tx, services, author, c.req.valid("param").id, cash),
    );
    return c.json({ data }, 200);
  });

  api.openapi(calls.addCollection, async (c) => {
    const input = c.req.valid("json");
    const data = await once(db, attemptOf(services, c, input), (tx, author) =>
      collectAtDoor(tx, services, author, c.req.valid("param").id, input),
    );
    return c.json({ data }, 200);
  });

  api.openapi(calls.addReport, async (c) => {
    const input = c.req.valid("json");
    const attempt = attemptOf(services, c, { ...input, sent_at: undefined });
    const data = await takeReport(services, attempt, c.req.valid("param").id, input, c.var.visitor.language);
    return c.json({ data }, 200);
  });

  api.openapi(calls.listCouriers, async (c) => c.json({ data: await findCouriers(db) }, 200));

  api.openapi(calls.assignCourier, async (c) => {
    const data = await adminWrite(services, c, (tx, author) => assignOrders(tx, author, c.req.valid("json")));
    return c.json({ data }, 200);
  });
}
