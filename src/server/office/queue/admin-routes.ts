import * as calls from "#contract/admin/queue.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import { authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { actOnOrders } from "./actions.ts";
import { readQueue } from "./read-queue.ts";

export function queueAdminRoutes(api: Api, services: Services): void {
  api.openapi(calls.showQueue, async (c) => {
    const { visitor } = c.var;
    const data = await readQueue(services, requireUser(visitor), c.req.valid("query"), visitor.language);
    return c.json({ data }, 200);
  });

  api.openapi(calls.actOnOrders, async (c) => {
    return c.json({ data: await actOnOrders(services, authorOf(services, c), c.req.valid("json")) }, 200);
  });
}
