import { z } from "@hono/zod-openapi";
import { cart } from "./cart.ts";
import { dataReply, jsonReply, pageOf, quantity } from "./envelopes.ts";
import { id, pageQuery } from "./fields.ts";
import { order } from "./orders.ts";
import { orderLinkParams } from "./payments.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Orders");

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
    delivery_day: true,
    missed_at: true,
  })
  .extend({ order_url: z.string().describe("The order's private page.") })
  .openapi("OrderSummary");
export type OrderSummary = z.infer<typeof orderSummary>;

const shortage = z
  .object({
    name: z.string(),
    kind: z.enum(["gone", "sold_out", "too_few", "cart_full"]),
    ordered: quantity,
    available: quantity,
    message: z.string(),
  })
  .openapi("Shortage");
export type Shortage = z.infer<typeof shortage>;

const reordered = z.object({
  ...cart.shape,
  shortages: z.array(shortage).describe("The lines that were left out or reduced."),
});
export type Reordered = z.infer<typeof reordered>;

export const listOwnOrders = route.get("/api/orders/my", {
  description: "The default page size is a store setting, 1 unless changed.",
  query: pageQuery,
  responses: { 200: dataReply("The user's orders, newest first.", pageOf(orderSummary)) },
  errors: [401, 422],
});

export const showOwnOrder = route.get("/api/orders/{id}", {
  params: z.object({ id }),
  responses: { 200: dataReply("One of the user's orders.", order) },
  errors: [401, 404, 422],
});

export const reorder = route.post("/api/order-links/{token}/reorder", {
  description:
    "Raises each line of the visitor's cart to the order's quantity, as far as stock allows, so it is safe to repeat.",
  params: orderLinkParams,
  responses: { 200: jsonReply("The cart after the change.", reordered) },
  errors: [401, 404, 419, 422],
});
