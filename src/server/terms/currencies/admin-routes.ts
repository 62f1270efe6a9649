import type { Context } from "hono";
import * as routes from "#contract/admin/currencies.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, type Write } from "#server/people/change-log/record.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencyBoard, currencyWithId } from "./board.ts";
import { refreshRates } from "./follow.ts";
import { makeMain, replaceMain } from "./main-currency.ts";
import { addCurrency, editCurrency, removeCurrency, setRate } from "./manage.ts";
import { refusals } from "./messages.ts";
import { readCurrencies } from "./read.ts";

export function currencyAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function change(c: Context<Environment>, write: Write): Promise<routes.CurrencyBoard> {
    await adminWrite(services, c, write);
    return currencyBoard(services);
  }

  api.openapi(routes.listCurrencies, async (c) => c.json(await currencyBoard(services), 200));

  api.openapi(routes.addCurrency, async (c) => {
    const input = c.req.valid("json");
    await once(db, attemptOf(services, c, input), (tx, author) => addCurrency(tx, author, input));
    return c.json(await currencyBoard(services), 200);
  });

  api.openapi(routes.editCurrency, async (c) => {
    const write: Write = (tx, by) => editCurrency(tx, by, c.req.valid("param").id, c.req.valid("json"));
    return c.json(await change(c, write), 200);
  });

  api.openapi(routes.removeCurrency, async (c) => {
    const write: Write = (tx, by) => removeCurrency(tx, services, by, c.req.valid("param").id);
    return c.json(await change(c, write), 200);
  });

  api.openapi(routes.setRate, async (c) => {
    const write: Write = (tx, by) => setRate(tx, by, c.req.valid("param").id, c.req.valid("json"));
    return c.json(await change(c, write), 200);
  });

  api.openapi(routes.makeMain, async (c) => {
    const write: Write = (tx, by) => makeMain(tx, services, by, c.req.valid("param").id, c.req.valid("json"));
    return c.json(await change(c, write), 200);
  });

  api.openapi(routes.replaceMain, async (c) => {
    const write: Write = (tx, by) => replaceMain(tx, services, by, c.req.valid("json"));
    return c.json(await change(c, write), 200);
  });

  api.openapi(routes.refreshRate, async (c) => {
    const { rateSource } = currencyWithId(await readCurrencies(db), c.req.valid("param").id);
    if (!rateSource) throw new Refusal(409, refusals.notFollowing);
    await refreshRates(services, rateSource);
    return c.json(await currencyBoard(services), 200);
  });
}
