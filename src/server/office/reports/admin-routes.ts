import { showReport } from "#contract/admin/reports.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { makeReport } from "./report.ts";

export function reportAdminRoutes(api: Api, services: Services): void {
  api.openapi(showReport, async (c) =>
    c.json({ data: await makeReport(services, c.req.valid("query"), c.var.visitor.language) }, 200),
  );
}
