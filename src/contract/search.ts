import { createRoute, z } from "@hono/zod-openapi";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { errorReplies, jsonReply } from "./envelopes.ts";
import { optional, text } from "./fields.ts";

const suggestion = z
  .object({
    slug: z.string(),
    name: z.string().openapi({ description: "Cut at 80 characters." }),
    in_stock: z.boolean(),
  })
  .openapi("Suggestion");

export const listSuggestions = createRoute({
  method: "get",
  path: "/api/search/suggestions",
  tags: ["Catalogue"],
  request: { query: z.object({ search: optional(text(MAX_SEARCH_LENGTH)) }) },
  responses: {
    200: jsonReply("Up to 6 products, best first, in under 2 kB.", z.object({ data: z.array(suggestion) })),
    ...errorReplies(422),
  },
});
