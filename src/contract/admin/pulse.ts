import { z } from "@hono/zod-openapi";
import { dataReply } from "../envelopes.ts";
import { forCouriers } from "./access.ts";

export const pulse = z
  .object({
    stamp: z.string().describe("Changes when the orders do. For a courier, when their own do."),
    new_orders: z.int().describe("How many are in the queue's `new` tab. A courier is told 0."),
    has_days: z
      .literal(true)
      .optional()
      .describe("A zone promises days, or an open order has one. Not for a courier."),
  })
  .openapi("Pulse");
export type Pulse = z.infer<typeof pulse>;

export const showPulse = forCouriers.get("/api/admin/pulse", {
  description:
    "To poll. Today, the queue and the deliveries sheet each carry the one that they were read at.",
  responses: { 200: dataReply("How the orders stand.", pulse) },
  errors: [401, 403],
});
