import { createRoute, z } from "@hono/zod-openapi";
import { PAYMENT_FLAGS } from "#domain/orders/balance.ts";
import { CHANGE_AUTHORS, ORDER_STATES } from "#domain/orders/order-states.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import {
  MAX_NAME_LENGTH,
  MAX_ORDER_NOTE_LENGTH,
  MAX_PER_PAGE,
  MAX_SEARCH_LENGTH,
  MAX_SLIPS,
  MAX_STOCK,
} from "#domain/store/limits.ts";
import { amount, currencyCode, errorReplies, jsonBody, jsonReply, pageOf } from "../envelopes.ts";
import { amountInput, id, line, optional, pageQuery, text, wholeNumber } from "../fields.ts";
import { orderSummary } from "../order-history.ts";
import { order } from "../orders.ts";
import { shippingMethodValue } from "../shipping.ts";
import {
  adminReadErrors,
  adminWriteErrors,
  forStaff,
  havanaDayInput,
  idParams,
  repeatableHeaders,
} from "./access.ts";

const person = z.object({
  name: z.string(),
  last_name: z.string(),
  phone: z.string(),
  phoneFormatted: z.string(),
  email: z.string(),
});
const teamMember = z
  .string()
  .nullable()
  .openapi({ description: "Who did it, if it was someone of the team." });
export const courier = z.object({ id: z.int(), name: z.string() }).openapi("Courier");
export type Courier = z.infer<typeof courier>;

export const previousState = z
  .enum(ORDER_STATES)
  .nullable()
  .openapi({ description: "Where a step back takes it, if it can take one." });
export const expectedHistory = wholeNumber(1, 1_000_000).openapi({
  description:
    "The length of its history as it was read. With it, a repeat counts once, and any other change answers 409.",
});

export const adminOrderSummary = orderSummary
  .extend({
    paid: amount,
    due: amount,
    refundDue: amount,
    waived: amount.openapi({ description: "Taken off its price by refunds." }),
    reported_transfer: z.string().nullable(),
    flagged: z.boolean().openapi({ description: "One of its payments has a flag that is still open." }),
    expires_at: z.iso
      .datetime()
      .nullable()
      .openapi({ description: "When it is cancelled if still pending." }),
    is_expiring: z.boolean().openapi({ description: "It waits for the merchant, and its deadline is near." }),
    buyer_name: z.string().nullable(),
    recipient_name: z.string().nullable(),
    municipality: z.string().nullable(),
    shipping_method: shippingMethodValue,
  })
  .openapi("AdminOrderSummary");
export type AdminOrderSummary = z.infer<typeof adminOrderSummary>;

const adminOrder = order
  .extend({
    ...adminOrderSummary.shape,
    previous_state: previousState,
    payment_kind: z.enum(PAYMENT_KINDS),
    erasure_requested: z
      .boolean()
      .openapi({ description: "Its people are erased once it is closed and settled." }),
    cash_to_collect: amount,
    courier: courier.nullable(),
    products: z.array(order.shape.products.element.extend({ id: z.int() })),
    as_placed: z
      .object({ subtotal: amount, discount: amount })
      .openapi({ description: "Before any line was reduced." }),
    unsupplied: z.array(order.shape.unsupplied.element.extend({ by: teamMember, at: z.iso.datetime() })),
    history: z.array(order.shape.history.element.extend({ author: z.enum(CHANGE_AUTHORS), by: teamMember })),
    notes: z.array(z.object({ text: z.string(), by: teamMember, at: z.iso.datetime() })),
    buyer: person.extend({ address: z.string() }).nullable(),
    beneficiary: person.extend({ identifier: z.string().nullable() }).nullable(),
    ledger: z.array(
      z.object({
        kind: z.enum(["payment", "refund"]),
        amount,
        currency: currencyCode,
        method: z.string(),
        receipt: z.string().nullable(),
        undone: amount.openapi({ description: "The part of a payment that was taken back as a mistake." }),
        is_undoing: z.boolean().openapi({ description: "A refund that only undid such a mistake." }),
        flag: z.enum(PAYMENT_FLAGS).nullable(),
        by: teamMember,
        createdAt: z.iso.datetime(),
      }),
    ),
  })
  .openapi("AdminOrder");
export type AdminOrder = z.infer<typeof adminOrder>;

const orderFilters = z.object({
  search: optional(line(MAX_SEARCH_LENGTH)).openapi({
    description: "Part of a reference, or of a buyer's or beneficiary's name, phone or email.",
  }),
  from: optional(havanaDayInput),
  to: optional(havanaDayInput),
  municipality: optional(line(MAX_NAME_LENGTH)),
  state: optional(z.enum(ORDER_STATES)),
  reference: optional(line(20)),
  attention: optional(
    z.enum(["transfer_reported", "refund_due", "flagged", "open_flag", "expiring", "owing"]),
  ),
});
export type OrderFilters = z.infer<typeof orderFilters>;

const adminOrderQuery = pageQuery.extend(orderFilters.shape);
export type AdminOrderQuery = z.infer<typeof adminOrderQuery>;

export const ledgerInput = z.object({
  amount: wholeNumber(1, 10 ** 14).openapi({ description: "In minor units." }),
  currency: optional(line(10)).openapi({ description: "The order's, unless given." }),
  method: z.enum(["cash", "transfer"]),
  receipt: optional(line(60)).openapi({
    description: "The transaction's number. With it, a repeat counts once.",
  }),
  expected_paid: optional(amountInput).openapi({
    description:
      "The order's `paid` as it was read. With it, a repeat counts once, and any other change answers 409.",
  }),
});

const refundInput = ledgerInput.extend({
  still_owed: z.boolean().optional().openapi({
    description:
      "Refunding a paid order lowers its price. True leaves the amount owed instead, to undo a mistake.",
  }),
});
export type RefundInput = z.infer<typeof refundInput>;

const reductionInput = z.object({
  line_id: id,
  quantity: wholeNumber(0, MAX_STOCK).openapi({ description: "What is left. Zero removes the line." }),
  expected_quantity: wholeNumber(1, MAX_STOCK).openapi({
    description: "If the line has another, the answer is 409.",
  }),
  restock: z.boolean().optional().openapi({ description: "Whether the units go back on sale." }),
  already_refunded: z
    .boolean()
    .optional()
    .openapi({ description: "Whether an earlier refund was for these units, so that it is not due again." }),
});
export type ReductionInput = z.infer<typeof reductionInput>;

const orderReplies = {
  200: jsonReply("The order.", z.object({ data: adminOrder })),
  ...adminReadErrors,
};
const changeReplies = { ...orderReplies, ...adminWriteErrors };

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
  request: {
    params: idParams,
    body: jsonBody(z.object({ state: z.enum(ORDER_STATES), expected_history: optional(expectedHistory) })),
  },
  responses: changeReplies,
});

export const stepBack = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/step-back",
  ...forStaff,
  description: "Returns it to `previous_state`. Its stock and its ledger do not change.",
  request: { params: idParams, body: jsonBody(z.object({ expected_history: expectedHistory })) },
  responses: changeReplies,
});

const chosenOrder = z.object({ id, expected_state: z.enum(ORDER_STATES), expected_paid: amountInput });
export type ChosenOrder = z.infer<typeof chosenOrder>;

const cancellations = z.object({
  cancelled: z.int(),
  changed: z.array(z.string()).openapi({ description: "The references of those left alone." }),
});
export type Cancellations = z.infer<typeof cancellations>;

export const cancelOrders = createRoute({
  method: "post",
  path: "/api/admin/orders/cancellations",
  ...forStaff,
  description: "Cancels each order whose state and `paid` are as expected. A repeat changes nothing.",
  request: { body: jsonBody(z.object({ orders: z.array(chosenOrder).min(1).max(MAX_PER_PAGE) })) },
  responses: { 200: jsonReply("What was done.", z.object({ data: cancellations })), ...adminWriteErrors },
});

export const addPayment = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/payments",
  ...forStaff,
  description: "Records money that the merchant has received.",
  request: { params: idParams, headers: repeatableHeaders, body: jsonBody(ledgerInput) },
  responses: changeReplies,
});

export const addRefund = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/refunds",
  ...forStaff,
  description: "Records money that the merchant has given back. It moves none.",
  request: { params: idParams, headers: repeatableHeaders, body: jsonBody(refundInput) },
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

export const closeFlags = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/closed-flags",
  ...forStaff,
  description: "Marks its flagged payments as dealt with. It changes no amount.",
  request: {
    params: idParams,
    body: jsonBody(
      z.object({
        expected_entries: id.openapi({ description: "If its ledger has another length, the answer is 409." }),
      }),
    ),
  },
  responses: changeReplies,
});

export const erasePeople = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/erasure",
  ...forStaff,
  description:
    "Erases a closed order's people, street address, notes and comments. A repeat changes nothing.",
  request: { params: idParams },
  responses: changeReplies,
});

export const addNote = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/notes",
  ...forStaff,
  description: "The buyer never sees it. A repeat of the last note changes nothing.",
  request: {
    params: idParams,
    headers: repeatableHeaders,
    body: jsonBody(z.object({ text: text(MAX_ORDER_NOTE_LENGTH) })),
  },
  responses: changeReplies,
});

export const addReduction = createRoute({
  method: "post",
  path: "/api/admin/orders/{id}/reductions",
  ...forStaff,
  description: "Takes off units that cannot be supplied, and tells the buyer.",
  request: { params: idParams, headers: repeatableHeaders, body: jsonBody(reductionInput) },
  responses: changeReplies,
});

const idList = z
  .preprocess((ids) => (typeof ids === "string" ? ids.split(",") : (ids ?? [])), z.array(id).max(MAX_SLIPS))
  .openapi({ type: "string", example: "12,15" });

export const listSlips = createRoute({
  method: "get",
  path: "/api/admin/orders/slips",
  ...forStaff,
  request: { query: z.object({ ids: idList }) },
  responses: {
    200: jsonReply(
      "Those of the orders that exist, in the order asked for.",
      z.object({ data: z.array(adminOrder) }),
    ),
    ...errorReplies(401, 403, 422),
  },
});

export const exportOrders = createRoute({
  method: "get",
  path: "/api/admin/exports/orders",
  ...forStaff,
  request: { query: orderFilters },
  responses: {
    200: {
      description: "A row for each order, newest first.",
      content: { "text/csv": { schema: z.string() } },
    },
    ...errorReplies(401, 403, 422),
  },
});
