import { createRoute, z } from "@hono/zod-openapi";
import { jsonBody, jsonReply, writeErrors } from "./envelopes.ts";
import { text } from "./fields.ts";

const tags = ["Currencies"];

export const currency = z
  .object({
    id: z.int(),
    short_name: z.string(),
    name: z.string(),
    symbol: z.string(),
    position: z.enum(["front", "back"]),
    main: z.boolean(),
    exchange_rate: z.string().openapi({ description: "Exact units per one main unit.", example: "367.5" }),
  })
  .openapi("Currency");
export type Currency = z.infer<typeof currency>;

const currencyList = z.object({ data: z.array(currency), current_currency: currency });
export type CurrencyList = z.infer<typeof currencyList>;

export const listCurrencies = createRoute({
  method: "get",
  path: "/api/currencies/list",
  tags,
  responses: { 200: jsonReply("The store's currencies, and the visitor's.", currencyList) },
});

export const changeCurrency = createRoute({
  method: "post",
  path: "/api/currencies/change-currency",
  tags,
  request: { body: jsonBody(z.object({ currency_short_name: text(10) })) },
  responses: {
    200: jsonReply("The choice is kept in a cookie.", z.object({ message: z.string(), data: currency })),
    ...writeErrors,
  },
});
