import { z } from "@hono/zod-openapi";
import { MAX_PRICE } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply } from "../envelopes.ts";
import { optional, wholeNumber } from "../fields.ts";
import { forStaff, repeatableHeaders, storedText, versionInput } from "./access.ts";
import { productFilter } from "./products.ts";
import { soldAs } from "./sold-as.ts";

const priceChangeInput = productFilter.extend({
  direction: z.enum(["up", "down"]),
  kind: z.enum(["percent", "fixed"]),
  value: wholeNumber(1, MAX_PRICE).describe("Hundredths of a percent, or minor units."),
  step: optional(wholeNumber(1, MAX_PRICE)).describe("Rounds to a multiple of these minor units."),
});
export type PriceChangeInput = z.infer<typeof priceChangeInput>;

const prices = z.object({ price: amount, sale_price: amount.nullable(), tiers: soldAs.shape.tiers });

const priceChangePlan = z
  .object({
    count: z.int().describe("Products whose prices change."),
    currency: currencyCode,
    examples: z.array(z.object({ id: z.int(), name: storedText, before: prices, after: prices })),
    version: z.string().describe("Stands for these products, with their prices before and after."),
  })
  .openapi("PriceChangePlan");
export type PriceChangePlan = z.infer<typeof priceChangePlan>;

const planReply = { 200: dataReply("What changes.", priceChangePlan) };

export const previewPriceChange = forStaff.get("/api/admin/products/price-changes/preview", {
  query: priceChangeInput,
  responses: planReply,
});

export const applyPriceChange = forStaff.post("/api/admin/products/price-changes", {
  description:
    "Takes the preview's version, so a repeat without its key, or a change since the preview, gets 409.",
  headers: repeatableHeaders,
  body: priceChangeInput.extend({ version: versionInput }),
  responses: planReply,
});
