import type { Context } from "hono";
import * as calls from "#contract/admin/till.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, authorOf } from "#server/people/change-log/record.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { allowedDay } from "./access.ts";
import { closeTill } from "./close.ts";
import { addEntry, setFloat, voidEntry } from "./entries.ts";
import { findCloses, presentTill } from "./present.ts";

export function tillAdminRoutes(api: Api, services: Services): void {
  const { db } = services;
  const show = async (c: Context<Environment>, day: string | undefined) => {
    const viewer = authorOf(services, c);
    return { data: await presentTill(db, viewer, allowedDay(viewer, day)) };
  };

  api.openapi(calls.showTill, async (c) => c.json(await show(c, c.req.valid("query").day), 200));

  api.openapi(calls.setFloat, async (c) => {
    const day = await adminWrite(services, c, (tx, author) => setFloat(tx, author, c.req.valid("json")));
    return c.json(await show(c, day), 200);
  });

  api.openapi(calls.addEntry, async (c) => {
    const input = c.req.valid("json");
    const day = await once(db, attemptOf(services, c, input), (tx, author) => addEntry(tx, author, input));
    return c.json(await show(c, day), 200);
  });

  api.openapi(calls.voidEntry, async (c) => {
    const day = await adminWrite(services, c, (tx, author) => voidEntry(tx, author, c.req.valid("param").id));
    return c.json(await show(c, day), 200);
  });

  api.openapi(calls.closeTill, async (c) => {
    const input = c.req.valid("json");
    // A form that is sent again after a reload has a newer version, and is still the same close.
    const attempt = attemptOf(services, c, { ...input, version: undefined });
    const day = await once(db, attempt, (tx, author) => closeTill(tx, author, input));
    return c.json(await show(c, day), 200);
  });

  api.openapi(calls.listCloses, async (c) => {
    const data = await findCloses(db, authorOf(services, c), c.req.valid("query"), c.var.visitor.language);
    return c.json({ data }, 200);
  });
}
