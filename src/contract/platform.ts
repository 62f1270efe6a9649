import { z } from "@hono/zod-openapi";
import { errorBody, jsonReply } from "./envelopes.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Store");

export const issueCsrfCookie = route.get("/sanctum/csrf-cookie", {
  description: "Call it first, then send the XSRF-TOKEN cookie's value as X-XSRF-TOKEN with every write.",
  responses: { 204: { description: "The cookies are set." } },
});

/** What `jabita doctor` puts in X-Forwarded-For. It is reserved for examples, so no visitor has it. */
export const CLAIMED_ADDRESS = "192.0.2.1";

export const probeReply = z.object({
  store: z.string().describe("The same from every process on one running database, and from no other."),
  address: z.string().describe("The caller's, as limits count it."),
  is_forwarded: z.boolean().describe("Whether X-Forwarded-For names that address."),
  proxies: z.int().describe(`The entries of X-Forwarded-For, other than ${CLAIMED_ADDRESS}.`),
});
export type Probe = z.infer<typeof probeReply>;

export const checkHealth = route.get("/healthz", {
  description:
    "With `probe`, of any value, it adds what `jabita doctor` needs to check the way to the store.",
  query: z.object({ probe: z.string().optional() }),
  errors: [422],
  responses: {
    200: jsonReply(
      "The store can serve.",
      z.object({ status: z.literal("ok"), probe: probeReply.optional() }),
    ),
    503: jsonReply("The database does not answer.", errorBody),
  },
});
