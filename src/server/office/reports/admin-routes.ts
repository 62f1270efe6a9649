import { ReadableStream } from "node:stream/web";
import type { Context } from "hono";
import * as reports from "#contract/admin/reports.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type AccountsFile, accountsFile } from "./accounting/files.ts";
import { periodOf } from "./period.ts";
import { makeReport } from "./report.ts";

export function reportAdminRoutes(api: Api, services: Services): void {
  async function send(c: Context<Environment>, file: AccountsFile, query: reports.PeriodQuery) {
    const period = periodOf(query, services.now());
    const { name, type, chunks } = await accountsFile(services.db, file, period, c.var.visitor.language);
    return c.body(ReadableStream.from(chunks) as globalThis.ReadableStream, 200, {
      "Content-Type": type,
      "Content-Disposition": `attachment; filename="${name}"`,
    });
  }

  api.openapi(reports.showReport, async (c) =>
    c.json({ data: await makeReport(services, c.req.valid("query"), c.var.visitor.language) }, 200),
  );
  api.openapi(reports.exportAccounts, (c) => send(c, "workbook", c.req.valid("query")));
  api.openapi(reports.exportLines, (c) => send(c, "lines", c.req.valid("query")));
  api.openapi(reports.exportPayments, (c) => send(c, "payments", c.req.valid("query")));
}
