import { createRoute, z } from "@hono/zod-openapi";
import { cart } from "./cart.ts";
import { errorReplies, jsonReply, pageOf } from "./envelopes.ts";
import { id, pageQuery } from "./fields.ts";
import { order } from "./orders.ts";
import { orderLinkParams } from "./payments.ts";

const tags = ["Orders"];

export const orderSummary = order
  .pick({
    id: true,
    reference: true,
    createdAt: true,
    status: true,
    paymentMethod: true,
    total: true,
    totalFormatted: true,
    currency: true,
  })
  .extend({ order_url: z.string().openapi({ description: "The order's private page." }) })
  .openapi("OrderSummary");
export type OrderSummary = z.infer<typeof orderSummary>;

const shortage = z
  .object({
    name: z.string(),
    kind: z.enum(["gone", "sold_out", "too_few", "cart_full"]),
    ordered: z.int(),
    available: z.int(),
    message: z.string(),
  })
  .openapi("Shortage");
export type Shortage = z.infer<typeof shortage>;

const reordered = z.object({
  ...cart.shape,
  shortages: z.array(shortage).openapi({ description: "The lines that were left out or reduced." }),
});
export type Reordered = z.infer<typeof reordered>;

export const listOwnOrders = createRoute({
  method: "get",
  path: "/api/orders/my",
  tags,
  description: "The default page size is a store setting, 1 unless changed.",
  request: { query: pageQuery },
  responses: {
    200: jsonReply("The user's orders, newest first.", z.object({ data: pageOf(orderSummary) })),
    ...errorReplies(401, 422),
  },
});

export const showOwnOrder = createRoute({
  method: "get",
  path: "/api/orders/{id}",
  tags,
  request: { params: z.object({ id }) },
  responses: {
    200: jsonReply("One of the user's orders.", z.object({ data: order })),
    ...errorReplies(401, 404, 422),
  },
});

export const reorder = createRoute({
  method: "post",
  path: "/api/order-links/{token}/reorder",
  tags,
  description:
    "Raises each line of the visitor's cart to the order's quantity, as far as stock allows, so it is safe to repeat.",
  request: { params: orderLinkParams },
  responses: { 200: jsonReply("The cart after the change.", reordered), ...errorReplies(401, 404, 419, 422) },
});
