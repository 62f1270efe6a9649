import * as calls from "#contract/offline.ts";
import { currentTerms, shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { acceptedEncodings } from "#server/platform/http/encodings.ts";
import { httpMessages } from "#server/platform/http/messages.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { appIcon, appManifest } from "./app.ts";
import { catalogDownload } from "./catalog-download.ts";

export function offlineRoutes(api: Api, services: Services): void {
  api.openapi(calls.showCatalogSize, async (c) => {
    const { size } = await catalogDownload(services.db, await shelfFor(services, c.var.visitor));
    return c.json({ data: size }, 200);
  });

  // Sent ready compressed, so that it weighs exactly what the shopper was told. A typed handler cannot do that.
  api.openAPIRegistry.registerPath(calls.downloadCatalog);
  api.get(calls.downloadCatalog.path, async (c) => {
    const { json, brotli } = await catalogDownload(services.db, await shelfFor(services, c.var.visitor));
    c.header("Content-Type", "application/json");
    if (!acceptedEncodings(c.req.raw).includes("br")) return c.body(json);
    return c.body(new Uint8Array(brotli), 200, { "Content-Encoding": "br", Vary: "Accept-Encoding" });
  });

  api.openapi(calls.showAppManifest, async (c) => {
    const { settings } = await currentTerms(services);
    return c.body(JSON.stringify(appManifest(settings, c.var.visitor.language)), 200, {
      "Content-Type": "application/manifest+json",
      "Cache-Control": "private, max-age=86400",
    });
  });

  api.openapi(calls.showAppIcon, async (c) => {
    const { settings } = await currentTerms(services);
    const icon = await appIcon(settings, services.media, c.req.valid("param").file);
    if (!icon) throw new Refusal(404, httpMessages.notFound);
    return c.body(new Uint8Array(icon), 200, {
      "Content-Type": "image/png",
      "Cache-Control": "private, max-age=31536000, immutable",
    });
  });
}
