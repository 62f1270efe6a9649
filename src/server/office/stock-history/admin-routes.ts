import * as stockRoutes from "#contract/admin/stock.ts";
import { findProduct } from "#server/catalog/admin/find.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { listMovements } from "./movements.ts";

export function stockHistoryAdminRoutes(api: Api, { db }: Services): void {
  api.openapi(stockRoutes.listMovements, async (c) => {
    const { id } = await findProduct(db, c.req.valid("param").id);
    return c.json({ data: await listMovements(db, id, c.req.valid("query"), c.var.visitor.language) }, 200);
  });
}
