import * as calls from "#contract/admin/pages.ts";
import { authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { listPages, savePageText, showPageText } from "./edit-pages.ts";

export function pageAdminRoutes(api: Api, services: Services): void {
  api.openapi(calls.listPages, async (c) => c.json({ data: await listPages(services.db) }, 200));

  api.openapi(calls.showPageText, async (c) =>
    c.json({ data: await showPageText(services, c.req.valid("param")) }, 200),
  );

  api.openapi(calls.savePageText, async (c) => {
    const author = authorOf(services, c);
    const data = await savePageText(services, author, c.req.valid("param"), c.req.valid("json"));
    return c.json({ data }, 200);
  });
}
