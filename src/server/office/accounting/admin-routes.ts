import { ReadableStream } from "node:stream/web";
import type { Context } from "hono";
import * as reports from "#contract/admin/reports.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { periodOf } from "../reports/period.ts";
import { type AccountsFile, accountsFile } from "./files.ts";

export function accountingAdminRoutes(api: Api, { db, now }: Services): void {
  async function send(c: Context<Environment>, file: AccountsFile, query: reports.PeriodQuery) {
    const { name, type, chunks } = await accountsFile(
      db,
      file,
      periodOf(query, now()),
      c.var.visitor.language,
    );
    return c.body(ReadableStream.from(chunks) as globalThis.ReadableStream, 200, {
      "Content-Type": type,
      "Content-Disposition": `attachment; filename="${name}"`,
    });
  }

  api.openapi(reports.exportAccounts, (c) => send(c, "workbook", c.req.valid("query")));
  api.openapi(reports.exportLines, (c) => send(c, "lines", c.req.valid("query")));
  api.openapi(reports.exportPayments, (c) => send(c, "payments", c.req.valid("query")));
}
