import * as routes from "#contract/admin/discounts.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { mainCurrencyCode } from "../currencies/read.ts";
import { createDiscount, deleteDiscount, readDiscount, replaceDiscount } from "./manage.ts";
import { discountMessages } from "./messages.ts";
import { allDiscounts } from "./present.ts";

export function discountAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(routes.listDiscounts, async (c) =>
    c.json({ data: await allDiscounts(services), currency: await mainCurrencyCode(db) }, 200),
  );

  api.openapi(routes.showDiscount, async (c) =>
    c.json(await readDiscount(services, c.req.valid("param").id), 200),
  );

  api.openapi(routes.createDiscount, async (c) => {
    const input = c.req.valid("json");
    const id = await once(db, attemptOf(services, c, input), (tx, author) =>
      createDiscount(tx, services, author, input),
    );
    return c.json(await readDiscount(services, id), 200);
  });

  api.openapi(routes.replaceDiscount, async (c) => {
    const { id } = c.req.valid("param");
    return c.json(
      await adminWrite(services, c, (tx, author) =>
        replaceDiscount(tx, services, author, id, c.req.valid("json")),
      ),
      200,
    );
  });

  api.openapi(routes.deleteDiscount, async (c) => {
    await adminWrite(services, c, (tx, author) => deleteDiscount(tx, author, c.req.valid("param").id));
    return c.json({ message: discountMessages.gone[c.var.visitor.language] }, 200);
  });
}
