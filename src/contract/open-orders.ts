import { createRoute, z } from "@hono/zod-openapi";
import { errorReplies, jsonReply } from "./envelopes.ts";
import { id } from "./fields.ts";

const tags = ["Orders"];

export const openOrder = z
  .object({
    id: z.int(),
    reference: z.string(),
    message: z.string().openapi({ description: "How it stands, in a few words. It names nobody." }),
    awaits_payment: z.boolean().openapi({ description: "It is the buyer's turn to pay." }),
    order_url: z.string(),
  })
  .openapi("OpenOrder");
export type OpenOrder = z.infer<typeof openOrder>;

const openOrders = z.object({ data: z.array(openOrder) });

export const listOpenOrders = createRoute({
  method: "get",
  path: "/api/open-orders",
  tags,
  description: "The orders that this browser placed as a guest, until each is closed or dismissed.",
  responses: { 200: jsonReply("Those that await payment first, then the newest.", openOrders) },
});

export const dismissOpenOrder = createRoute({
  method: "delete",
  path: "/api/open-orders/{id}",
  tags,
  description: "Takes it off the list for good. The order goes on. A repeat changes nothing.",
  request: { params: z.object({ id }) },
  responses: { 200: jsonReply("Those that are left.", openOrders), ...errorReplies(419, 422) },
});
