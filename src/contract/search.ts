import { z } from "@hono/zod-openapi";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { dataReply } from "./envelopes.ts";
import { optional, text } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Catalogue");

const suggestion = z
  .object({
    slug: z.string(),
    name: z.string().describe("Cut at 80 characters."),
    in_stock: z.boolean(),
  })
  .openapi("Suggestion");

export const listSuggestions = route.get("/api/search/suggestions", {
  query: z.object({ search: optional(text(MAX_SEARCH_LENGTH)) }),
  responses: { 200: dataReply("Up to 6 products, best first, in under 2 kB.", z.array(suggestion)) },
  errors: [422],
});
