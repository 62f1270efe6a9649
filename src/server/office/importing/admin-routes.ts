import * as imports from "#contract/admin/imports.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import { attemptOf } from "#server/people/admin-requests/repeats.ts";
import { BYTE_ORDER_MARK } from "#server/platform/csv.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { XLSX_TYPE } from "#server/platform/workbook.ts";
import { exportProducts, exportWorkbook } from "./exporting/export-products.ts";
import { requireAccess } from "./runs/access.ts";
import { runMessages } from "./runs/messages.ts";
import { latestRuns, pageOfLines, presentRun } from "./runs/present.ts";
import { confirmRun, discardRun, findRun, requestPreview, switchFetching } from "./runs/runs.ts";
import type { ImportRun } from "./runs/tables.ts";
import { keepPart, openUpload } from "./runs/upload.ts";

const FILE_NAMES = {
  es: { all: "productos", template: "plantilla" },
  en: { all: "products", template: "template" },
};

export function importAdminRoutes(api: Api, services: Services): void {
  const { db } = services;
  const reply = async (run: Promise<ImportRun>) => ({ data: await presentRun(db, await run) });
  const open = async (visitor: Visitor, id: number): Promise<ImportRun> =>
    requireAccess(requireUser(visitor), await findRun(db, id));

  api.openapi(imports.listImports, async (c) =>
    c.json({ data: await latestRuns(db, requireUser(c.var.visitor)) }, 200),
  );

  api.openapi(imports.startUpload, async (c) => {
    const input = c.req.valid("json");
    return c.json(await reply(openUpload(services, attemptOf(services, c, input), input)), 201);
  });

  api.openapi(imports.sendPart, async (c) => {
    const body = Buffer.from(await c.req.arrayBuffer());
    const run = keepPart(services, c.req.valid("param"), body, c.req.header("Content-Encoding"));
    return c.json(await reply(run), 200);
  });

  api.openapi(imports.startPreview, async (c) => {
    const { id } = await open(c.var.visitor, c.req.valid("param").id);
    return c.json(await reply(requestPreview(services, id, c.req.valid("json"))), 200);
  });

  api.openapi(imports.showImport, async (c) =>
    c.json(await reply(open(c.var.visitor, c.req.valid("param").id)), 200),
  );

  api.openapi(imports.listLines, async (c) => {
    const run = await open(c.var.visitor, c.req.valid("param").id);
    return c.json({ data: await pageOfLines(db, run, c.req.valid("query"), c.var.visitor.language) }, 200);
  });

  api.openapi(imports.confirmImport, async (c) => {
    const user = requireUser(c.var.visitor);
    const { id } = await open(c.var.visitor, c.req.valid("param").id);
    return c.json(await reply(confirmRun(services, id, user, c.req.valid("json"))), 200);
  });

  api.openapi(imports.setFetching, async (c) => {
    const { id } = await open(c.var.visitor, c.req.valid("param").id);
    const run = switchFetching(services, id, c.req.valid("json").fetch);
    return c.json(await reply(run), 200);
  });

  api.openapi(imports.discardImport, async (c) => {
    const { id } = await open(c.var.visitor, c.req.valid("param").id);
    await discardRun(services, id);
    return c.json({ message: runMessages.discarded[c.var.visitor.language] }, 200);
  });

  api.openapi(imports.downloadProducts, async (c) => {
    const { format = "csv", template } = c.req.valid("query");
    const { language } = c.var.visitor;
    const hidesCosts = requireUser(c.var.visitor).role !== "owner";
    const options = { language, hidesCosts, isTemplate: template !== undefined };
    const names = FILE_NAMES[language];
    const name = template ? names.template : `${names.all}-${havanaDay(services.now())}`;
    const file =
      format === "csv"
        ? BYTE_ORDER_MARK + (await exportProducts(services, options))
        : new Uint8Array(await exportWorkbook(services, options));
    return c.body(file, 200, {
      "Content-Type": format === "csv" ? "text/csv; charset=utf-8" : XLSX_TYPE,
      "Content-Disposition": `attachment; filename="${name}.${format}"`,
    });
  });
}
