import { showPage, showRobots, showSitemap } from "#contract/pages.ts";
import { currentCatalog } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { robotsText, sitemapXml } from "./crawlers.ts";
import { writePage } from "./write-page.ts";

const SAME_FOR_ALL = { "Cache-Control": "public, max-age=3600" };

export function pageRoutes(api: Api, services: Services): void {
  const { publicUrl } = services.config;

  api.openapi(showPage, async (c) =>
    c.json({ data: await writePage(services, c.req.valid("param").slug, c.var.visitor.language) }, 200),
  );

  api.openapi(showSitemap, async (c) =>
    c.body(sitemapXml(await currentCatalog(services), publicUrl), 200, {
      ...SAME_FOR_ALL,
      "Content-Type": "application/xml; charset=utf-8",
    }),
  );

  api.openapi(showRobots, (c) => c.text(robotsText(publicUrl), 200, SAME_FOR_ALL));
}
