import { showPulse } from "#contract/admin/pulse.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readPulse } from "./pulse.ts";

export function pulseAdminRoutes(api: Api, services: Services): void {
  api.openapi(showPulse, async (c) => {
    return c.json({ data: await readPulse(services, requireUser(c.var.visitor)) }, 200);
  });
}
