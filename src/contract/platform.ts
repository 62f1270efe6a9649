import { z } from "@hono/zod-openapi";
import { errorBody, jsonReply } from "./envelopes.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Store");

export const issueCsrfCookie = route.get("/sanctum/csrf-cookie", {
  description: "Call it first, then send the XSRF-TOKEN cookie's value as X-XSRF-TOKEN with every write.",
  responses: { 204: { description: "The cookies are set." } },
});

export const checkHealth = route.get("/healthz", {
  responses: {
    200: jsonReply("The store can serve.", z.object({ status: z.literal("ok") })),
    503: jsonReply("The database does not answer.", errorBody),
  },
});
