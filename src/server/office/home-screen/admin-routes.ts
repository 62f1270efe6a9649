import { showOfficeManifest } from "#contract/admin/app.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { officeManifest } from "./manifest.ts";

export function homeScreenAdminRoutes(api: Api, services: Services): void {
  api.openapi(showOfficeManifest, async (c) => {
    const { visitor } = c.var;
    const { settings } = await currentTerms(services);
    const manifest = officeManifest(settings, requireUser(visitor).role, visitor.language);
    return c.body(JSON.stringify(manifest), 200, { "Content-Type": "application/manifest+json" });
  });
}
