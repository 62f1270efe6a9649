import * as routes from "#contract/admin/schedules.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { saveSchedule } from "./manage.ts";
import { describeSchedule, describeSchedules } from "./present.ts";

export function scheduleAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(routes.listSchedules, async (c) =>
    c.json(await describeSchedules(db, c.var.visitor.language), 200),
  );

  api.openapi(routes.showSchedule, async (c) =>
    c.json(await describeSchedule(db, c.req.valid("param").code, c.var.visitor.language), 200),
  );

  api.openapi(routes.setSchedule, async (c) => {
    const saved = await adminWrite(services, c, (tx, author) =>
      saveSchedule(tx, author, c.req.valid("param").code, c.req.valid("json"), c.var.visitor.language),
    );
    return c.json(saved, 200);
  });

  api.openapi(routes.removeSchedule, async (c) => {
    const left = await adminWrite(services, c, (tx, author) =>
      saveSchedule(tx, author, c.req.valid("param").code, null, c.var.visitor.language),
    );
    return c.json(left, 200);
  });
}
