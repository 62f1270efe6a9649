import * as calls from "#contract/admin/settings.ts";
import { attemptOf } from "#server/people/admin-requests/repeats.ts";
import { type Author, authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { addBanner, moveBanner, removeBanner, replaceBanner } from "./banners.ts";
import { presentSettings } from "./present.ts";
import { loadSettings } from "./row.ts";
import { saveLook, saveSocial, saveStore } from "./save-parts.ts";

export function settingsAdminRoutes(api: Api, services: Services): void {
  const by = (c: { var: { visitor: Visitor } }): Author => authorOf(services, c.var.visitor);

  api.openapi(calls.showSettings, async (c) =>
    c.json({ data: presentSettings(await loadSettings(services.db)) }, 200),
  );
  api.openapi(calls.saveStore, async (c) =>
    c.json({ data: await saveStore(services, by(c), c.req.valid("json")) }, 200),
  );
  api.openapi(calls.saveSocial, async (c) =>
    c.json({ data: await saveSocial(services, by(c), c.req.valid("json")) }, 200),
  );
  api.openapi(calls.saveLook, async (c) =>
    c.json({ data: await saveLook(services, by(c), c.req.valid("json")) }, 200),
  );

  api.openapi(calls.addBanner, async (c) => {
    const input = c.req.valid("json");
    return c.json({ data: await addBanner(services, attemptOf(services, c, input), input) }, 200);
  });
  api.openapi(calls.replaceBanner, async (c) =>
    c.json({ data: await replaceBanner(services, by(c), c.req.valid("param").id, c.req.valid("json")) }, 200),
  );
  api.openapi(calls.moveBanner, async (c) =>
    c.json(
      { data: await moveBanner(services, by(c), c.req.valid("param").id, c.req.valid("json").place) },
      200,
    ),
  );
  api.openapi(calls.removeBanner, async (c) =>
    c.json(
      { data: await removeBanner(services, by(c), c.req.valid("param").id, c.req.valid("query").version) },
      200,
    ),
  );
}
