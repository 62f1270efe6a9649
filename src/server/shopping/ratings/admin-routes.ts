import * as calls from "#contract/admin/ratings.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { findRatings, setHidden } from "./moderate.ts";

export function ratingAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.listRatings, async (c) =>
    c.json({ data: await findRatings(db, c.req.valid("query"), c.var.visitor.language) }, 200),
  );

  api.openapi(calls.hideRating, async (c) => {
    const { is_hidden } = c.req.valid("json");
    await adminWrite(services, c, (tx, author) => setHidden(tx, author, c.req.valid("param").id, is_hidden));
    return c.json({ data: { is_hidden } }, 200);
  });
}
