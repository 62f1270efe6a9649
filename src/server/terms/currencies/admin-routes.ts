import * as routes from "#contract/admin/currencies.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { type Author, authorOf } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Api } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { refusals } from "./admin-messages.ts";
import { currencyBoard, currencyWithId } from "./board.ts";
import { refreshRates } from "./follow.ts";
import { makeMain, replaceMain } from "./main-currency.ts";
import { addCurrency, editCurrency, removeCurrency, setRate } from "./manage.ts";
import { readCurrencies } from "./read.ts";

export function currencyAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function change<Input extends unknown[]>(
    visitor: Visitor,
    write: (tx: Db, author: Author, ...input: Input) => Promise<void>,
    ...input: Input
  ): Promise<routes.CurrencyBoard> {
    await db.transaction((tx) => write(tx, authorOf(services, visitor), ...input));
    return currencyBoard(db);
  }

  api.openapi(routes.listCurrencies, async (c) => c.json(await currencyBoard(db), 200));

  api.openapi(routes.addCurrency, async (c) => {
    const input = c.req.valid("json");
    await once(db, attemptOf(services, c, input), (tx, author) => addCurrency(tx, author, input));
    return c.json(await currencyBoard(db), 200);
  });

  api.openapi(routes.editCurrency, async (c) =>
    c.json(await change(c.var.visitor, editCurrency, c.req.valid("param").id, c.req.valid("json")), 200),
  );

  api.openapi(routes.removeCurrency, async (c) =>
    c.json(await change(c.var.visitor, removeCurrency, c.req.valid("param").id), 200),
  );

  api.openapi(routes.setRate, async (c) =>
    c.json(await change(c.var.visitor, setRate, c.req.valid("param").id, c.req.valid("json")), 200),
  );

  api.openapi(routes.makeMain, async (c) =>
    c.json(await change(c.var.visitor, makeMain, c.req.valid("param").id, c.req.valid("json")), 200),
  );

  api.openapi(routes.replaceMain, async (c) =>
    c.json(await change(c.var.visitor, replaceMain, c.req.valid("json")), 200),
  );

  api.openapi(routes.refreshRate, async (c) => {
    const { rateSource } = currencyWithId(await readCurrencies(db), c.req.valid("param").id);
    if (!rateSource) throw new Refusal(409, refusals.notFollowing);
    await refreshRates(services, rateSource);
    return c.json(await currencyBoard(db), 200);
  });
}
