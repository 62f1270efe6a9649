import { z } from "@hono/zod-openapi";
import { category, emblem, listedProduct, productList } from "./catalog.ts";
import { currencyCode, jsonReply } from "./envelopes.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Catalogue");

const highlights = z.object({
  categories: z
    .array(category.extend({ emblem }))
    .describe("The 12 largest top categories. Empty when there is only one."),
  combos: z.array(listedProduct).describe("The newest 4 in stock."),
  usual: z.array(listedProduct).describe("What this visitor orders most often, if it is in stock."),
  currency: currencyCode,
});
export type Highlights = z.infer<typeof highlights>;

export const showHighlights = route.get("/api/home", {
  responses: { 200: jsonReply("What the home page shows beside the rankings.", highlights) },
});

export const listAssortment = route.get("/api/home/assortment", {
  responses: { 200: jsonReply("Up to 24 products, one from each category in turn.", productList) },
});
