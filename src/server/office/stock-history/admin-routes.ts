import * as stockRoutes from "#contract/admin/stock.ts";
import { findProduct } from "#server/catalog/admin/find.ts";
import { seesCost } from "#server/catalog/products/present-admin.ts";
import { authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { listMovements } from "./movements.ts";
import { listSuppliers } from "./suppliers.ts";

export function stockHistoryAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(stockRoutes.listMovements, async (c) => {
    const { id } = await findProduct(db, c.req.valid("param").id);
    const withCost = seesCost(authorOf(services, c));
    const page = await listMovements(db, id, c.req.valid("query"), c.var.visitor.language, withCost);
    return c.json({ data: page }, 200);
  });

  api.openapi(stockRoutes.listSuppliers, async (c) => c.json({ data: await listSuppliers(db) }, 200));
}
