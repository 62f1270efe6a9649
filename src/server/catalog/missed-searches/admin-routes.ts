import * as missed from "#contract/admin/missed-searches.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { dismissMissedSearch, listMissedSearches } from "./missed-searches.ts";

export function missedSearchAdminRoutes(api: Api, services: Services): void {
  api.openapi(missed.listMissedSearches, async (c) =>
    c.json({ data: await listMissedSearches(services) }, 200),
  );

  api.openapi(missed.dismissMissedSearch, async (c) => {
    await adminWrite(services, c, (tx, author) => dismissMissedSearch(tx, author, c.req.valid("param").id));
    return c.json({ data: null }, 200);
  });
}
