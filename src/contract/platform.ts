import { createRoute, z } from "@hono/zod-openapi";
import { errorBody, jsonReply } from "./envelopes.ts";

const tags = ["Store"];

export const issueCsrfCookie = createRoute({
  method: "get",
  path: "/sanctum/csrf-cookie",
  tags,
  description: "Call it first, then send the XSRF-TOKEN cookie's value as X-XSRF-TOKEN with every write.",
  responses: { 204: { description: "The cookies are set." } },
});

export const checkHealth = createRoute({
  method: "get",
  path: "/healthz",
  tags,
  responses: {
    200: jsonReply("The store can serve.", z.object({ status: z.literal("ok") })),
    503: jsonReply("The database does not answer.", errorBody),
  },
});
