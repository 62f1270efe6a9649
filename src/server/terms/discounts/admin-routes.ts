import * as routes from "#contract/admin/discounts.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "../currencies/read.ts";
import { discountMessages } from "./admin-messages.ts";
import { createDiscount, deleteDiscount, readDiscount, replaceDiscount } from "./manage.ts";
import { allDiscounts } from "./present-admin.ts";

export function discountAdminRoutes(api: Api, services: Services): void {
  const { db, now } = services;

  api.openapi(routes.listDiscounts, async (c) =>
    c.json({ data: await allDiscounts(db, now()), currency: (await readCurrencies(db)).main.code }, 200),
  );

  api.openapi(routes.showDiscount, async (c) =>
    c.json(await readDiscount(services, c.req.valid("param").id), 200),
  );

  api.openapi(routes.createDiscount, async (c) => {
    const input = c.req.valid("json");
    const id = await once(
      db,
      attemptOf(services, c, input),
      async (tx, author) => (await createDiscount(tx, services, author, input)).data.id,
    );
    return c.json(await readDiscount(services, id), 200);
  });

  api.openapi(routes.replaceDiscount, async (c) => {
    const author = authorOf(services, c.var.visitor);
    const { id } = c.req.valid("param");
    return c.json(
      await db.transaction((tx) => replaceDiscount(tx, services, author, id, c.req.valid("json"))),
      200,
    );
  });

  api.openapi(routes.deleteDiscount, async (c) => {
    await db.transaction((tx) =>
      deleteDiscount(tx, authorOf(services, c.var.visitor), c.req.valid("param").id),
    );
    return c.json({ message: discountMessages.gone[c.var.visitor.language] }, 200);
  });
}
