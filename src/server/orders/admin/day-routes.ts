import * as calls from "#contract/admin/delivery-days.ts";
import { attemptOf } from "#server/people/admin-requests/repeats.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCalendar } from "../days/calendar.ts";
import { setClosure } from "../days/closures.ts";
import { moveDay, moveToDay, noteTold } from "../days/move.ts";
import { lockOrder } from "../records/write.ts";
import { describeForMerchant } from "./views.ts";

export function dayRoutes(api: Api, services: Services): void {
  const { db, now } = services;

  api.openapi(calls.showCalendar, async (c) =>
    c.json({ data: await readCalendar(db, now(), c.var.visitor.language) }, 200),
  );

  api.openapi(calls.closeDay, async (c) => {
    const { zone = "all", is_closed } = c.req.valid("json");
    const { day } = c.req.valid("param");
    await adminWrite(services, c, (tx, author) => setClosure(tx, author, { day, zone }, is_closed));
    return c.json({ data: await readCalendar(db, now(), c.var.visitor.language) }, 200);
  });

  api.openapi(calls.moveDay, async (c) => {
    const input = c.req.valid("json");
    const data = await moveDay(services, attemptOf(services, c, input), c.req.valid("param").day, input);
    return c.json({ data }, 200);
  });

  api.openapi(calls.noteTold, async (c) => {
    const { id } = c.req.valid("param");
    await adminWrite(services, c, async (tx, author) =>
      noteTold(tx, author, await lockOrder(tx, id), c.req.valid("json").day),
    );
    return c.json({ data: await describeForMerchant(db, id, c.var.visitor.language) }, 200);
  });

  api.openapi(calls.moveOrder, async (c) => {
    const { id } = c.req.valid("param");
    await adminWrite(services, c, async (tx, author) =>
      moveToDay(tx, services, author, await lockOrder(tx, id), c.req.valid("json")),
    );
    return c.json({ data: await describeForMerchant(db, id, c.var.visitor.language) }, 200);
  });
}
