import { createRoute, z } from "@hono/zod-openapi";
import { ORDER_STATES } from "#domain/orders/order-states.ts";
import { amount, currencyCode, errorReplies, jsonReply } from "./envelopes.ts";
import { orderLinkParams, orderPayment } from "./payments.ts";

export const orderStatus = z
  .object({
    code: z.enum(ORDER_STATES),
    name: z.string(),
    initial: z.boolean(),
    paid: z.boolean(),
    final: z.boolean(),
    cancelled: z.boolean(),
  })
  .openapi("OrderStatus");
export type OrderStatus = z.infer<typeof orderStatus>;

export const order = z
  .object({
    id: z.int(),
    reference: z.string(),
    createdAt: z.iso.datetime(),
    status: orderStatus,
    history: z
      .array(z.object({ code: z.enum(ORDER_STATES), name: z.string(), at: z.iso.datetime() }))
      .openapi({ description: "Each state that it has entered, oldest first." }),
    is_expired: z.boolean().openapi({ description: "It was cancelled at its deadline." }),
    paymentMethod: z.string(),
    products: z.array(
      z.object({
        name: z.string(),
        quantity: z.int(),
        unitPrice: amount,
        calculatedPrice: amount.openapi({ description: "The whole line." }),
        calculatedPriceFormatted: z.string(),
      }),
    ),
    unsupplied: z
      .array(z.object({ name: z.string(), quantity: z.int() }))
      .openapi({ description: "Units that the store took off the order. They are not charged." }),
    refunds: z
      .array(z.object({ amount, currency: currencyCode, amountFormatted: z.string() }))
      .openapi({ description: "What the store has given back, in each currency." }),
    beneficiary: z.object({ name: z.string(), phone: z.string() }).nullable(),
    shipmentData: z.object({
      label: z.string(),
      amount,
      amountFormatted: z.string(),
      address: z.string(),
    }),
    subtotal: amount,
    subtotalFormatted: z.string(),
    discount: z.object({ amount, amountFormatted: z.string(), description: z.string() }).nullable(),
    total: amount,
    totalFormatted: z.string(),
    currency: currencyCode.openapi({ description: "The currency that the order was made in." }),
  })
  .openapi("Order");
export type Order = z.infer<typeof order>;

const linkedOrder = z.object({
  data: order,
  payment: orderPayment,
  can_cancel: z.boolean(),
  erasure: z.enum(["unavailable", "possible", "waiting", "done"]).openapi({
    description: "Of its people. It is `waiting` while the order is open or either side owes money.",
  }),
  needs_login: z.boolean().openapi({ description: "Its owner's session would show or allow more." }),
  order_url: z.string().openapi({ description: "The order's page." }),
});
export type LinkedOrder = z.infer<typeof linkedOrder>;

export const showOrderByLink = createRoute({
  method: "get",
  path: "/api/order-links/{token}",
  tags: ["Orders"],
  request: { params: orderLinkParams },
  responses: {
    200: jsonReply("The order, and how its payment stands.", linkedOrder),
    ...errorReplies(401, 404, 422),
  },
});

export const cancelOrder = createRoute({
  method: "post",
  path: "/api/order-links/{token}/cancel",
  tags: ["Orders"],
  description: "Possible until preparation starts. A repeat changes nothing.",
  request: { params: orderLinkParams },
  responses: {
    200: jsonReply("The cancelled order.", linkedOrder),
    ...errorReplies(401, 403, 404, 409, 419, 422, 429),
  },
});

export const eraseOrder = createRoute({
  method: "post",
  path: "/api/order-links/{token}/erasure",
  tags: ["Orders"],
  description:
    "Erases a closed order's people, once no money is owed. An account's order needs its session. A repeat changes nothing.",
  request: { params: orderLinkParams },
  responses: { 200: jsonReply("The order.", linkedOrder), ...errorReplies(401, 403, 404, 409, 419, 422) },
});
