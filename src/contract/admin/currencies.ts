import { z } from "@hono/zod-openapi";
import { explainTwoReadings } from "#domain/money/rate-wording.ts";
import { RATE_FAILURES, RATE_SOURCES, readRate } from "#domain/money/rates.ts";
import { MAX_NAME_LENGTH, MAX_PRICE_STEP } from "#domain/store/limits.ts";
import { currencyCode, jsonReply } from "../envelopes.ts";
import { line, optional, refuse, text, wholeNumber } from "../fields.ts";
import {
  forOwners,
  idParams,
  merchantLine,
  repeatableHeaders,
  storedText,
  version,
  versionInput,
} from "./access.ts";

const BAD_RATE = {
  es: "Escribe una tasa mayor que cero, como 400 o 367,5, con hasta 7 cifras y 10 decimales.",
  en: "Enter a rate above zero, such as 400 or 367.5, with up to 7 digits and 10 decimals.",
};
const BAD_CODE = {
  es: "Escribe de 2 a 6 letras, sin espacios, como CAD.",
  en: "Enter 2 to 6 letters with no spaces, such as CAD.",
};
const BAD_TOKEN = {
  es: "Pega el token tal como lo recibiste, sin espacios ni tildes.",
  en: "Paste the token as you received it, with no spaces or accents.",
};
const BAD_MARGIN = { es: "El margen va de -50% a 50%.", en: "The margin is from -50% to 50%." };
const BAD_BOUND = {
  es: "El salto máximo va de 0,01% a 100%.",
  en: "The largest jump is from 0.01% to 100%.",
};

const position = z.enum(["front", "back"]);
const source = z.enum(RATE_SOURCES);

const quote = z
  .object({ unit: currencyCode, rate: z.string(), currency: currencyCode })
  .openapi("RateQuote", { description: "A rate as people say it: 1 `unit` = `rate` `currency`." });

const adminCurrency = z
  .object({
    id: z.int(),
    short_name: currencyCode,
    name: storedText,
    symbol: z.string(),
    position,
    main: z.boolean(),
    exchange_rate: z.string(),
    price_step: z.int(),
    quote,
    rate_set_at: z.iso.datetime().nullable(),
    source: source.nullable(),
    margin: z.int(),
    bound: z.int(),
    problem: z
      .object({ kind: z.enum([...RATE_FAILURES, "jump"]), since: z.iso.datetime(), quote: quote.nullable() })
      .nullable()
      .describe("Why the source is not being followed. To accept a jump, set its `quote`."),
    version,
  })
  .openapi("AdminCurrency");
export type AdminCurrency = z.infer<typeof adminCurrency>;

const currencyBoard = z.object({
  data: z.array(adminCurrency).describe("The main one first."),
  has_prices: z.boolean().describe("Whether a new main currency has amounts to convert."),
  has_eltoque_token: z.boolean(),
});
export type CurrencyBoard = z.infer<typeof currencyBoard>;

const looks = z.object({
  name: merchantLine(MAX_NAME_LENGTH),
  symbol: line(8),
  position,
  price_step: optional(wholeNumber(1, MAX_PRICE_STEP)).describe(
    "In minor units: 500 rounds to the nearest 5. Left out, it stays as it is, and is 1 for a new currency.",
  ),
});

const newCurrency = looks.extend({
  short_name: text(20).transform((code, context) =>
    /^[a-z]{2,6}$/i.test(code) ? code.toUpperCase() : refuse(context, BAD_CODE),
  ),
});
export type NewCurrency = z.infer<typeof newCurrency>;

const quoteFields = {
  rate: text(40)
    .transform((typed, context) => {
      const rate = readRate(typed);
      // The API's own way of writing a rate, such as "1.085", is never in doubt.
      const doubt = rate === typed ? null : explainTwoReadings(typed);
      return rate && !doubt ? rate : refuse(context, doubt ?? BAD_RATE);
    })
    .openapi({
      description:
        "Decimal text, with a point or a comma. `1,250` and `1.250` are refused: they may be thousands.",
      example: "367.5",
    }),
  unit: text(20).describe("`rate` is the price of one of these: the main currency, or this one."),
};

const currencyInput = newCurrency.extend(quoteFields);
export type CurrencyInput = z.infer<typeof currencyInput>;

const rateInput = z.object({
  ...quoteFields,
  confirm: z.boolean().optional().describe("Needed for a change of more than 20%."),
  version: versionInput,
});
export type RateInput = z.infer<typeof rateInput>;

const basisPoints = wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

const currencyEdit = looks.extend({
  source: optional(source),
  margin: basisPoints
    .refine((margin) => Math.abs(margin) <= 5000, { params: { text: BAD_MARGIN } })
    .describe("Basis points that paying in it costs above the source's rate, -5000 to 5000."),
  bound: basisPoints
    .refine((bound) => bound >= 1 && bound <= 10_000, { params: { text: BAD_BOUND } })
    .describe("Basis points that the source may move the rate by itself, 1 to 10000."),
  token: optional(
    text(2000).refine((token) => /^[!-~]+$/.test(token), { params: { text: BAD_TOKEN } }),
  ).describe("For elTOQUE. Left out, the saved one stays. It is never given back."),
  version: versionInput,
});
export type CurrencyEdit = z.infer<typeof currencyEdit>;

const makeMainInput = z.object({
  convert: z.boolean().optional().describe("Needed once anything is priced."),
  version: versionInput,
});
export type MakeMainInput = z.infer<typeof makeMainInput>;

const path = "/api/admin/currencies";
const board = { 200: jsonReply("The store's currencies as they now stand.", currencyBoard) };

export const listCurrencies = forOwners.get(path, {
  responses: board,
});

export const addCurrency = forOwners.post(path, {
  headers: repeatableHeaders,
  body: currencyInput,
  responses: board,
});

export const editCurrency = forOwners.put(`${path}/{id}`, {
  params: idParams,
  body: currencyEdit,
  responses: board,
});

export const removeCurrency = forOwners.delete(`${path}/{id}`, {
  params: idParams,
  responses: board,
});

export const setRate = forOwners.put(`${path}/{id}/rate`, {
  params: idParams,
  body: rateInput,
  responses: board,
});

export const refreshRate = forOwners.post(`${path}/{id}/refresh`, {
  description: "Asks its source now, for every currency that follows it.",
  params: idParams,
  responses: board,
});

export const makeMain = forOwners.post(`${path}/{id}/make-main`, {
  description: "Converts every stored price at this currency's rate. Orders do not change.",
  params: idParams,
  body: makeMainInput,
  responses: board,
});

export const replaceMain = forOwners.put("/api/admin/main-currency", {
  description: "Swaps the store's only currency for another, while nothing is priced.",
  body: newCurrency,
  responses: board,
});
