import { createRoute, z } from "@hono/zod-openapi";
import { ORDER_STATES } from "#domain/orders/order-states.ts";
import { MAX_DELIVERIES_ON_SHEET } from "#domain/store/limits.ts";
import { amount, currencyCode, errorReplies, jsonBody, jsonReply } from "../envelopes.ts";
import { amountInput, id, optional } from "../fields.ts";
import { orderStatus } from "../orders.ts";
import { adminWriteErrors, forCouriers, forStaff, idParams, repeatableHeaders } from "./access.ts";
import { courier, expectedHistory, ledgerInput, previousState } from "./orders.ts";

/** What a courier needs, and nothing about the buyer. */
const delivery = z
  .object({
    id: z.int(),
    reference: z.string(),
    status: orderStatus,
    history_length: z.int(),
    previous_state: previousState,
    is_delivery_final: z.boolean().openapi({ description: "Once delivered, it can take no step back." }),
    courier: courier.nullable(),
    recipient: z
      .object({ name: z.string(), last_name: z.string(), phone: z.string(), phoneFormatted: z.string() })
      .nullable(),
    province: z.string().nullable(),
    municipality: z.string().nullable(),
    address: z.string().nullable(),
    products: z.array(z.object({ name: z.string(), quantity: z.int() })),
    currency: currencyCode,
    paid: amount,
    due: amount,
    cash_to_collect: amount.openapi({ description: "Zero when what is due is to come another way." }),
  })
  .openapi("Delivery");
export type Delivery = z.infer<typeof delivery>;

const sums = z.array(z.object({ currency: currencyCode, amount }));
export type Sums = z.infer<typeof sums>;

const deliverySheet = z
  .object({
    day: z.iso.date(),
    couriers: z.array(courier).openapi({ description: "Empty for a courier." }),
    former_couriers: z
      .array(courier)
      .openapi({ description: "They took cash today, and are couriers no more." }),
    total: z
      .int()
      .openapi({ description: "More than the deliveries given, when the sheet is past its limit." }),
    municipalities: z.array(z.object({ name: z.string(), deliveries: z.array(delivery), to_collect: sums })),
    to_collect: sums,
    collected_today: sums.openapi({
      description: "Cash recorded by the sheet's courier, or by any courier, less what was undone.",
    }),
  })
  .openapi("DeliverySheet");
export type DeliverySheet = z.infer<typeof deliverySheet>;

const sheetQuery = z.object({
  courier: optional(z.union([z.literal("none"), id])).openapi({
    description: "A courier's id, or `none`. A courier gets only their own, whatever this says.",
  }),
});
export type SheetQuery = z.infer<typeof sheetQuery>;

const assignmentInput = z.object({
  courier_id: id.nullable(),
  orders: z
    .array(z.object({ id, expected_courier_id: id.nullable() }))
    .min(1)
    .max(MAX_DELIVERIES_ON_SHEET),
});
export type AssignmentInput = z.infer<typeof assignmentInput>;

const progressReplies = {
  200: jsonReply(
    "How it stands.",
    z.object({ data: z.object({ state: z.enum(ORDER_STATES), paid: amount }) }),
  ),
  ...adminWriteErrors,
};

export const showSheet = createRoute({
  method: "get",
  path: "/api/admin/deliveries",
  ...forCouriers,
  description: "Home deliveries that are confirmed and still to make, and those made today.",
  request: { query: sheetQuery },
  responses: {
    200: jsonReply("The sheet.", z.object({ data: deliverySheet })),
    ...errorReplies(401, 403, 422),
  },
});

export const advanceDelivery = createRoute({
  method: "post",
  path: "/api/admin/deliveries/{id}/state",
  ...forCouriers,
  request: {
    params: idParams,
    body: jsonBody(
      z.object({
        state: z.enum(["out_for_delivery", "delivered"]),
        expected_history: optional(expectedHistory),
      }),
    ),
  },
  responses: progressReplies,
});

export const stepBack = createRoute({
  method: "post",
  path: "/api/admin/deliveries/{id}/step-back",
  ...forCouriers,
  description:
    "Takes back that it is on its way, or that it was delivered today. Cash that was recorded stays.",
  request: { params: idParams, body: jsonBody(z.object({ expected_history: expectedHistory })) },
  responses: progressReplies,
});

export const collectCash = createRoute({
  method: "post",
  path: "/api/admin/deliveries/{id}/cash",
  ...forCouriers,
  description: "In the order's currency, up to what is due. A repeat counts once.",
  request: {
    params: idParams,
    headers: repeatableHeaders,
    body: jsonBody(z.object({ amount: ledgerInput.shape.amount, expected_paid: amountInput })),
  },
  responses: progressReplies,
});

export const listCouriers = createRoute({
  method: "get",
  path: "/api/admin/couriers",
  ...forStaff,
  responses: { 200: jsonReply("By name.", z.object({ data: z.array(courier) })), ...errorReplies(401, 403) },
});

export const assignCourier = createRoute({
  method: "post",
  path: "/api/admin/couriers/assignments",
  ...forStaff,
  description: "All or none. An order that someone else has reassigned meanwhile answers 409.",
  request: { body: jsonBody(assignmentInput) },
  responses: {
    200: jsonReply("Their courier now.", z.object({ data: courier.nullable() })),
    ...adminWriteErrors,
  },
});
