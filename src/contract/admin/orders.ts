import { z } from "@hono/zod-openapi";
import { PAYMENT_FLAGS } from "#domain/orders/balance.ts";
import { CHANNELS, DELIVERY_METHODS } from "#domain/orders/channels.ts";
import { CHANGE_AUTHORS, ORDER_STATES } from "#domain/orders/order-states.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import { REPORT_CONFLICTS } from "#domain/orders/road-reports.ts";
import {
  MAX_NAME_LENGTH,
  MAX_ORDER_NOTE_LENGTH,
  MAX_PER_PAGE,
  MAX_SEARCH_LENGTH,
  MAX_SLIPS,
  MAX_STOCK,
} from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, pageOf, quantity } from "../envelopes.ts";
import {
  amountInput,
  havanaDayInput,
  id,
  LEAST_QUANTITY,
  line,
  optional,
  pageQuery,
  quantityInput,
  text,
  wholeNumber,
} from "../fields.ts";
import { orderSummary } from "../order-history.ts";
import { pictureReply } from "../order-pictures.ts";
import { claim, order, orderedItem } from "../orders.ts";
import { reportedTransfer } from "../payments.ts";
import { forStaff, idParams, repeatableHeaders, version } from "./access.ts";
import { changeGiven, collectionInput, exchanges, paysWith, tenderInput } from "./tenders.ts";

const person = z.object({
  name: z.string(),
  last_name: z.string(),
  phone: z.string(),
  phoneFormatted: z.string(),
  is_mobile: z.boolean().describe("WhatsApp may reach it."),
  email: z.string(),
});
const teamMember = z.string().nullable().describe("Who did it, if it was someone of the team.");
export const courier = z.object({ id: z.int(), name: z.string() }).openapi("Courier");
export type Courier = z.infer<typeof courier>;

export const previousState = z
  .enum(ORDER_STATES)
  .nullable()
  .describe("Where a step back takes it, if it can take one.");
export const expectedHistory = wholeNumber(1, 1_000_000).describe(
  "The length of its history as it was read. With it, a repeat counts once, and any other change answers 409.",
);

export const adminOrderSummary = orderSummary
  .extend({
    paid: amount,
    due: amount,
    refundDue: amount,
    waived: amount.describe("Taken off its price by refunds, or added after it was paid and not charged."),
    reported_transfer: reportedTransfer,
    reported_amount: amount.describe("What was due when that transfer was reported, or 0 without one."),
    flagged: z.boolean().describe("One of its payments has a flag that is still open."),
    expires_at: z.iso.datetime().nullable().describe("When it is cancelled if still pending."),
    is_expiring: z.boolean().describe("It waits for the merchant, and its deadline is near."),
    has_email: z.boolean().describe("Staff may enter an order without one."),
    buyer_name: z.string().nullable(),
    recipient_name: z.string().nullable(),
    municipality: z.string().nullable(),
    shipping_method: z.enum(DELIVERY_METHODS),
    channel: z.enum(CHANNELS),
    delivery_day: order.shape.delivery_day,
    missed_at: order.shape.missed_at,
  })
  .openapi("AdminOrderSummary");
export type AdminOrderSummary = z.infer<typeof adminOrderSummary>;

const image = z.string().optional().describe("The product's first picture, if it has one.");
const packedItem = orderedItem.extend({ product_id: z.int().nullable(), image });

const goods = z.object({ subtotal: amount, discount: amount });

const adminLine = order.shape.products.element.extend({
  id: z.int(),
  product_id: z.int().nullable(),
  image,
  agreed_quantity: quantity.describe("What the buyer ordered, or later agreed to."),
  own_discount: goods
    .optional()
    .describe("Its total and discount as placed, if the discount was on some products."),
  parts: z.array(packedItem).optional().describe("Of one combo. One that was left out has a quantity of 0."),
});

export const adminOrder = order
  .extend({
    ...adminOrderSummary.shape,
    version: version.describe("For an amendment. Changes with its lines, money, recipient or address."),
    previous_state: previousState,
    is_move_untold: z.boolean().describe("Its day has changed, and its buyer is still to be told."),
    payment_kind: z.enum(PAYMENT_KINDS),
    erasure_requested: z.boolean().describe("Its people are erased once it is closed and settled."),
    entered_by: teamMember,
    exchanges,
    cash_to_collect: amount,
    pays_with: paysWith,
    transfer_pictures: z
      .array(z.object({ url: z.string(), at: z.iso.datetime() }))
      .describe("Of receipts, as the buyer sent them."),
    received_by: z.string().nullable(),
    photo: z.object({ id: z.int(), url: z.string() }).nullable().describe("Of its delivery."),
    claims: z.array(claim),
    replaces: z
      .object({ id: z.int(), reference: z.string() })
      .nullable()
      .describe("The order whose claim this one answers."),
    courier: courier.nullable(),
    open_reports: z
      .array(
        z.object({
          id: z.int(),
          text: z.string(),
          at: z.iso.datetime(),
          conflicts: z.array(z.object({ code: z.enum(REPORT_CONFLICTS), text: z.string() })),
        }),
      )
      .describe("Couriers' reports that met a change, until they are marked as dealt with."),
    products: z.array(adminLine),
    as_placed: goods.describe("Before any amendment."),
    changes: z.array(z.object({ text: z.string(), by: teamMember, at: z.iso.datetime() })),
    destination: z.object({ province: z.string().nullable(), address: z.string().nullable() }),
    unsupplied: z.array(order.shape.unsupplied.element.extend({ by: teamMember, at: z.iso.datetime() })),
    history: z.array(order.shape.history.element.extend({ author: z.enum(CHANGE_AUTHORS), by: teamMember })),
    notes: z.array(z.object({ text: z.string(), by: teamMember, at: z.iso.datetime() })),
    buyer: person.extend({ address: z.string() }).nullable(),
    beneficiary: person.extend({ identifier: z.string().nullable() }).nullable(),
    ledger: z.array(
      z.object({
        id: z.int(),
        kind: z.enum(["payment", "refund"]),
        amount,
        currency: currencyCode,
        rate: z.string().nullable(),
        value: amount.describe("What it pays or returns of the order, in the order's currency."),
        change: changeGiven,
        method: z.enum(PAYMENT_KINDS),
        receipt: z.string().nullable(),
        undone: amount.describe("The part of a payment that was taken back as a mistake."),
        is_undoing: z.boolean().describe("A refund that only undid such a mistake."),
        flag: z.enum(PAYMENT_FLAGS).nullable(),
        by: teamMember,
        createdAt: z.iso.datetime(),
      }),
    ),
  })
  .openapi("AdminOrder");
export type AdminOrder = z.infer<typeof adminOrder>;

const orderFilters = z.object({
  search: optional(line(MAX_SEARCH_LENGTH)).describe(
    "Part of a reference, or of a buyer's or beneficiary's name, phone or email.",
  ),
  from: optional(havanaDayInput),
  to: optional(havanaDayInput),
  delivery_day: optional(havanaDayInput),
  municipality: optional(line(MAX_NAME_LENGTH)),
  state: optional(z.enum(ORDER_STATES)),
  reference: optional(line(20)),
  coupon_id: optional(id).describe("The discount whose code they used."),
  attention: optional(
    z.enum([
      "transfer_reported",
      "refund_due",
      "flagged",
      "open_flag",
      "expiring",
      "owing",
      "needs_day",
      "untold_move",
      "open_report",
    ]),
  ),
});
export type OrderFilters = z.infer<typeof orderFilters>;

export const adminOrderQuery = pageQuery.extend(orderFilters.shape);
export type AdminOrderQuery = z.infer<typeof adminOrderQuery>;

const ledgerInput = tenderInput.extend({
  expected_paid: optional(amountInput).describe(
    "The order's `paid` as it was read. With it, a repeat counts once, and any other change answers 409.",
  ),
});

const refundInput = ledgerInput.extend({
  still_owed: z
    .boolean()
    .optional()
    .describe(
      "Refunding a paid order lowers its price. True leaves the amount owed instead, to undo a mistake.",
    ),
});
export type RefundInput = z.infer<typeof refundInput>;

const reductionInput = z.object({
  line_id: id,
  quantity: quantityInput(0, MAX_STOCK).describe("What is left. Zero removes the line."),
  expected_quantity: quantityInput(LEAST_QUANTITY, MAX_STOCK).describe(
    "If the line has another, the answer is 409.",
  ),
  restock: z.boolean().optional().describe("Whether the units go back on sale."),
  already_refunded: z
    .boolean()
    .optional()
    .describe("Whether an earlier refund was for these units, so that it is not due again."),
});
export type ReductionInput = z.infer<typeof reductionInput>;

export const orderReplies = { 200: dataReply("The order.", adminOrder) };

export const listOrders = forStaff.get("/api/admin/orders", {
  query: adminOrderQuery,
  responses: { 200: dataReply("Newest first.", pageOf(adminOrderSummary)) },
  errors: [401, 403, 422],
});

export const showOrder = forStaff.get("/api/admin/orders/{id}", {
  params: idParams,
  responses: orderReplies,
});

export const pictureParams = idParams.extend({ picture_id: id });

export const showOrderPicture = forStaff.get("/api/admin/orders/{id}/pictures/{picture_id}", {
  params: pictureParams,
  responses: { 200: pictureReply("Any of the order's private pictures.") },
});

export const showTransferPicture = forStaff.get("/api/admin/orders/{id}/transfer-pictures/{picture_id}", {
  params: pictureParams,
  responses: { 200: pictureReply("The buyer's picture of a receipt.") },
});

export const receivedBy = optional(line(MAX_NAME_LENGTH)).describe("Who received it, for `delivered`.");

export const changeState = forStaff.post("/api/admin/orders/{id}/state", {
  params: idParams,
  body: z.object({
    state: z.enum(ORDER_STATES),
    expected_history: optional(expectedHistory),
    received_by: receivedBy,
  }),
  responses: orderReplies,
});

export const stepBack = forStaff.post("/api/admin/orders/{id}/step-back", {
  description: "Returns it to `previous_state`. Its stock and its ledger do not change.",
  params: idParams,
  body: z.object({ expected_history: expectedHistory }),
  responses: orderReplies,
});

const chosenOrder = z.object({ id, expected_state: z.enum(ORDER_STATES), expected_paid: amountInput });
export type ChosenOrder = z.infer<typeof chosenOrder>;

const cancellations = z.object({
  cancelled: z.int(),
  changed: z.array(z.string()).describe("The references of those left alone."),
});
export type Cancellations = z.infer<typeof cancellations>;

export const cancelOrders = forStaff.post("/api/admin/orders/cancellations", {
  description: "Cancels each order whose state and `paid` are as expected. A repeat changes nothing.",
  body: z.object({ orders: z.array(chosenOrder).min(1).max(MAX_PER_PAGE) }),
  responses: { 200: dataReply("What was done.", cancellations) },
});

export const addPayment = forStaff.post("/api/admin/orders/{id}/payments", {
  description:
    "Records money that the merchant has received. In another currency it counts only with a `rate`.",
  params: idParams,
  headers: repeatableHeaders,
  body: ledgerInput,
  responses: orderReplies,
});

export const addCollection = forStaff.post("/api/admin/orders/{id}/collections", {
  description:
    "Records money in several currencies and methods at once. Cash beyond what is due is given as change.",
  params: idParams,
  headers: repeatableHeaders,
  body: collectionInput,
  responses: orderReplies,
});

export const addRefund = forStaff.post("/api/admin/orders/{id}/refunds", {
  description: "Records money that the merchant has given back. It moves none.",
  params: idParams,
  headers: repeatableHeaders,
  body: refundInput,
  responses: orderReplies,
});

export const undoPayment = forStaff.post("/api/admin/orders/{id}/undoings", {
  description:
    "Takes back one cash or transfer payment that was recorded by mistake. A repeat changes nothing.",
  params: idParams,
  body: z.object({ entry_id: id.describe("Its `id` in the order's `ledger`.") }),
  responses: orderReplies,
});

export const dismissTransfer = forStaff.delete("/api/admin/orders/{id}/reported-transfer", {
  description: "For a transfer that the buyer reported and that never arrived.",
  params: idParams,
  responses: orderReplies,
  errors: [401, 403, 404, 419, 422],
});

export const closeFlags = forStaff.post("/api/admin/orders/{id}/closed-flags", {
  description: "Marks its flagged payments as dealt with. It changes no amount.",
  params: idParams,
  body: z.object({
    expected_entries: id.describe("If its ledger has another length, the answer is 409."),
  }),
  responses: orderReplies,
});

export const closeReports = forStaff.delete("/api/admin/orders/{id}/open-reports", {
  description: "Marks its couriers' reports as dealt with. It changes nothing else.",
  params: idParams,
  query: z.object({ through: id.describe("The last one that was read. Any later one stays open.") }),
  responses: orderReplies,
  errors: [401, 403, 404, 419, 422],
});

export const erasePeople = forStaff.post("/api/admin/orders/{id}/erasure", {
  description:
    "Erases a closed order's people, street address, notes and comments. A repeat changes nothing.",
  params: idParams,
  responses: orderReplies,
});

export const addNote = forStaff.post("/api/admin/orders/{id}/notes", {
  description: "The buyer never sees it. A repeat of the last note changes nothing.",
  params: idParams,
  headers: repeatableHeaders,
  body: z.object({ text: text(MAX_ORDER_NOTE_LENGTH) }),
  responses: orderReplies,
});

export const addReduction = forStaff.post("/api/admin/orders/{id}/reductions", {
  description: "Takes off units that cannot be supplied, and tells the buyer.",
  params: idParams,
  headers: repeatableHeaders,
  body: reductionInput,
  responses: orderReplies,
});

const idList = z
  .preprocess((ids) => (typeof ids === "string" ? ids.split(",") : (ids ?? [])), z.array(id).max(MAX_SLIPS))
  .openapi({ type: "string", example: "12,15" });

export const listSlips = forStaff.get("/api/admin/orders/slips", {
  query: z.object({ ids: idList }),
  responses: {
    200: dataReply("Those of the orders that exist, in the order asked for.", z.array(adminOrder)),
  },
  errors: [401, 403, 422],
});

export const exportOrders = forStaff.get("/api/admin/exports/orders", {
  query: orderFilters,
  responses: {
    200: {
      description: "A row for each order, newest first.",
      content: { "text/csv": { schema: z.string() } },
    },
  },
  errors: [401, 403, 422],
});
