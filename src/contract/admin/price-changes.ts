import { createRoute, z } from "@hono/zod-openapi";
import { MAX_PRICE } from "#domain/store/limits.ts";
import { amount, currencyCode, jsonBody, jsonReply } from "../envelopes.ts";
import { optional, wholeNumber } from "../fields.ts";
import {
  adminReadErrors,
  adminWriteErrors,
  forStaff,
  repeatableHeaders,
  storedText,
  versionInput,
} from "./access.ts";
import { productFilter } from "./products.ts";

const priceChangeInput = productFilter.extend({
  direction: z.enum(["up", "down"]),
  kind: z.enum(["percent", "fixed"]),
  value: wholeNumber(1, MAX_PRICE).openapi({ description: "Hundredths of a percent, or minor units." }),
  step: optional(wholeNumber(1, MAX_PRICE)).openapi({
    description: "Rounds to a multiple of these minor units.",
  }),
});
export type PriceChangeInput = z.infer<typeof priceChangeInput>;

const prices = z.object({ price: amount, sale_price: amount.nullable() });

const priceChangePlan = z
  .object({
    count: z.int().openapi({ description: "Products whose prices change." }),
    currency: currencyCode,
    examples: z.array(z.object({ id: z.int(), name: storedText, before: prices, after: prices })),
    version: z
      .string()
      .openapi({ description: "Stands for these products, with their prices before and after." }),
  })
  .openapi("PriceChangePlan");
export type PriceChangePlan = z.infer<typeof priceChangePlan>;

const planReply = jsonReply("What changes.", z.object({ data: priceChangePlan }));

export const previewPriceChange = createRoute({
  method: "get",
  path: "/api/admin/products/price-changes/preview",
  ...forStaff,
  request: { query: priceChangeInput },
  responses: { 200: planReply, ...adminReadErrors },
});

export const applyPriceChange = createRoute({
  method: "post",
  path: "/api/admin/products/price-changes",
  ...forStaff,
  description:
    "Takes the preview's version, so a repeat without its key, or a change since the preview, gets 409.",
  request: { headers: repeatableHeaders, body: jsonBody(priceChangeInput.extend({ version: versionInput })) },
  responses: { 200: planReply, ...adminWriteErrors },
});
