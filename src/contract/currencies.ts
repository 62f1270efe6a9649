import { z } from "@hono/zod-openapi";
import { jsonReply } from "./envelopes.ts";
import { text } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Currencies");

export const currency = z
  .object({
    id: z.int(),
    short_name: z.string(),
    name: z.string(),
    symbol: z.string(),
    position: z.enum(["front", "back"]),
    main: z.boolean(),
    exchange_rate: z.string().openapi({ description: "Exact units per one main unit.", example: "367.5" }),
    price_step: z.int().describe("Prices that are worked out in it are multiples of so many minor units."),
  })
  .openapi("Currency");
export type Currency = z.infer<typeof currency>;

const currencyList = z.object({ data: z.array(currency), current_currency: currency });
export type CurrencyList = z.infer<typeof currencyList>;

export const listCurrencies = route.get("/api/currencies/list", {
  responses: { 200: jsonReply("The store's currencies, and the visitor's.", currencyList) },
});

export const changeCurrency = route.post("/api/currencies/change-currency", {
  body: z.object({ currency_short_name: text(10) }),
  responses: {
    200: jsonReply("The choice is kept in a cookie.", z.object({ message: z.string(), data: currency })),
  },
});
