import { z } from "@hono/zod-openapi";
import { jsonReply } from "./envelopes.ts";
import { id } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Orders");

export const openOrder = z
  .object({
    id: z.int(),
    reference: z.string(),
    message: z.string().describe("How it stands, in a few words. It names nobody."),
    awaits_payment: z.boolean().describe("It is the buyer's turn to pay."),
    order_url: z.string(),
  })
  .openapi("OpenOrder");
export type OpenOrder = z.infer<typeof openOrder>;

const openOrders = z.object({ data: z.array(openOrder) });

export const listOpenOrders = route.get("/api/open-orders", {
  description: "The orders that this browser placed as a guest, until each is closed or dismissed.",
  responses: { 200: jsonReply("Those that await payment first, then the newest.", openOrders) },
});

export const dismissOpenOrder = route.delete("/api/open-orders/{id}", {
  description: "Takes it off the list for good. The order goes on. A repeat changes nothing.",
  params: z.object({ id }),
  responses: { 200: jsonReply("Those that are left.", openOrders) },
  errors: [419, 422],
});
