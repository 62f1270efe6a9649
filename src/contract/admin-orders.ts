import { createRoute, z } from "@hono/zod-openapi";
import { PAYMENT_FLAGS } from "#domain/balance.ts";
import { ORDER_STATES } from "#domain/order-states.ts";
import { PAYMENT_KINDS } from "#domain/payment-kinds.ts";
import { forStaff, idParams } from "./admin.ts";
import { amount, currencyCode, errorReplies, jsonBody, jsonReply, pageOf, writeErrors } from "./envelopes.ts";
import { line, optional, pageQuery, wholeNumber } from "./fields.ts";
import { orderSummary } from "./order-history.ts";
import { order } from "./orders.ts";

const person = z.object({ name: z.string(), last_name: z.string(), phone: z.string(), email: z.string() });

export const adminOrderSummary = orderSummary
  .extend({
    paid: amount,
    due: amount,
    refundDue: amount,
    waived: amount.openapi({ description: "Taken off its price by refunds." }),
    reported_transfer: z.string().nullable(),
  })
  .openapi("AdminOrderSummary");
export type AdminOrderSummary = z.infer<typeof adminOrderSummary>;

export const adminOrder = order
  .extend({
    ...adminOrderSummary.shape,
    payment_kind: z.enum(PAYMENT_KINDS),
    buyer: person.extend({ address: z.string() }).nullable(),
    beneficiary: person.extend({ identifier: z.string().nullable() }).nullable(),
    ledger: z.array(
      z.object({
        kind: z.enum(["payment", "refund"]),
        amount,
        currency: currencyCode,
        method: z.string(),
        receipt: z.string().nullable(),
        flag: z.enum(PAYMENT_FLAGS).nullable(),
        createdAt: z.iso.datetime(),
      }),
    ),
  })
  .openapi("AdminOrder");
export type AdminOrder = z.infer<typeof adminOrder>;

export const adminOrderQuery = pageQuery.extend({
  state: optional(z.enum(ORDER_STATES)),
  reference: optional(line(20)),
  attention: optional(z.enum(["transfer_reported", "refund_due", "flagged"])),
});
export type AdminOrderQuery = z.infer<typeof adminOrderQuery>;

export const ledgerInput = z.object({
  amount: wholeNumber(1, 10 ** 14).openapi({ description: "In minor units." }),
  currency: optional(line(10)).openapi({ description: "The order's, unless given." }),
  method: z.enum(["cash", "transfer"]),
  receipt: optional(line(60)).openapi({
    description: "The transaction's number. With it, a repeat counts once.",
  }),
});

export const refundInput = ledgerInput.extend({
  still_owed: z.boolean().optional().openapi({
    description:
      "Refunding a paid order lowers its price. True leaves the amount owed instead, to undo a mistake.",
  }),
});
export type RefundInput = z.infer<typeof refundInput>;

const orderReplies = {
  200: jsonReply("The order.", z.object({ data: adminOrder })),
  ...errorReplies(401, 403, 404, 422),
};
const changeReplies = { ...orderReplies, ...errorReplies(409), ...writeErrors };

export const listOrders = createRoute({
  method: "get",
  path: "/api/admin/orders",
  ...forStaff,
  request: { query: adminOrderQuery },
  responses: {
    200: jsonReply("Newest first.", z.object({ data: pageOf(adminOrderSummary) })),
    ...errorReplies(401, 403, 422),
  },
});

export const showOrder = createRoute({
  method: "get",
  path: "/api/admin/orders/{id}",
  ...forStaff,
  request: { params: idParams },
  responses: orderReplies,
});

export const changeState = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/state",
  ...forStaff,
  request: { params: idParams, body: jsonBody(z.object({ state: z.enum(ORDER_STATES) })) },
  responses: changeReplies,
});

export const addPayment = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/payments",
  ...forStaff,
  description: "Records money that the merchant has received.",
  request: { params: idParams, body: jsonBody(ledgerInput) },
  responses: changeReplies,
});

export const addRefund = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/refunds",
  ...forStaff,
  description: "Records money that the merchant has given back. It moves none.",
  request: { params: idParams, body: jsonBody(refundInput) },
  responses: changeReplies,
});

export const dismissTransfer = createRoute({
  method: "delete",
  path: "/api/admin/orders/{id}/reported-transfer",
  ...forStaff,
  description: "For a transfer that the buyer reported and that never arrived.",
  request: { params: idParams },
  responses: { ...orderReplies, ...errorReplies(419) },
});
