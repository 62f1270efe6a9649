import { listChanges } from "#contract/admin/log.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readLog } from "./read.ts";

export function changeLogAdminRoutes(api: Api, { db }: Services): void {
  api.openapi(listChanges, async (c) =>
    c.json(await readLog(db, c.req.valid("query"), c.var.visitor.language), 200),
  );
}
