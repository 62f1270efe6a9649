import * as familyRoutes from "#contract/admin/families.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentProduct } from "../products/present-admin.ts";
import { addVariant } from "./add-variant.ts";
import { editFamily, presentFamily } from "./families.ts";
import { findProduct } from "./find.ts";
import { holdingCurrency } from "./holding-currency.ts";

export function familyAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(familyRoutes.showFamily, async (c) => {
    return c.json({ data: await presentFamily(db, c.req.valid("param").id, authorOf(services, c)) }, 200);
  });

  api.openapi(familyRoutes.editFamily, async (c) => {
    const { id } = c.req.valid("param");
    const edit = holdingCurrency((tx, author) => editFamily(tx, author, id, c.req.valid("json")));
    await adminWrite(services, c, edit);
    return c.json({ data: await presentFamily(db, id, authorOf(services, c)) }, 200);
  });

  api.openapi(familyRoutes.addVariant, async (c) => {
    const { id } = c.req.valid("param");
    const input = c.req.valid("json");
    const add = holdingCurrency(async (tx, author) => (await addVariant(tx, author, id, input)).id);
    const added = await findProduct(db, await once(db, attemptOf(services, c, input), add));
    return c.json({ data: await presentProduct(db, added, authorOf(services, c)) }, 200);
  });
}
