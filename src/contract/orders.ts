import { z } from "@hono/zod-openapi";
import { MISSING_CHOICES } from "#domain/orders/amendment.ts";
import { CLAIM_ANSWERS, CLAIM_PROBLEMS } from "#domain/orders/claims.ts";
import { ORDER_STATES } from "#domain/orders/order-states.ts";
import { amount, currencyCode, jsonReply, quantity, weighedIn } from "./envelopes.ts";
import { id } from "./fields.ts";
import { pictureReply } from "./order-pictures.ts";
import { orderLinkParams, orderPayment } from "./payments.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Orders");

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

export const orderedItem = z.object({ name: z.string(), quantity, unit: weighedIn });

export const order = z
  .object({
    id: z.int(),
    reference: z.string(),
    createdAt: z.iso.datetime(),
    status: orderStatus,
    history: z
      .array(z.object({ code: z.enum(ORDER_STATES), name: z.string(), at: z.iso.datetime() }))
      .describe("Each state that it has entered, oldest first."),
    is_expired: z.boolean().describe("It was cancelled at its deadline."),
    paymentMethod: z.string(),
    products: z.array(
      z.object({
        name: z.string(),
        quantity,
        unit: weighedIn,
        is_estimate: z.boolean().optional().describe("True while it has yet to be weighed."),
        parts: z.array(orderedItem).optional().describe("What one combo holds."),
        unitPrice: amount,
        unitPriceFormatted: z.string().optional().describe("For a weight, with its unit."),
        calculatedPrice: amount.describe("The whole line."),
        calculatedPriceFormatted: z.string(),
      }),
    ),
    unsupplied: z
      .array(orderedItem)
      .describe("Units that the store took off the order. They are not charged."),
    changes: z
      .array(z.object({ text: z.string(), at: z.iso.datetime() }))
      .optional()
      .describe("A sentence for each change that the store has made, `unsupplied` included."),
    not_charged: z
      .object({ amount, amountFormatted: z.string() })
      .optional()
      .describe("The part of `total` that was added after it was paid, and that the store does not charge."),
    if_missing: z.enum(MISSING_CHOICES).optional(),
    paysWithFormatted: z.string().optional().describe("The cash that the buyer said they will hand over."),
    refunds: z
      .array(z.object({ amount, currency: currencyCode, amountFormatted: z.string() }))
      .describe("What the store has given back, in each currency."),
    beneficiary: z.object({ name: z.string(), phone: z.string() }).nullable(),
    shipmentData: z.object({
      label: z.string(),
      amount,
      amountFormatted: z.string(),
      address: z.string(),
    }),
    delivery_day: z.iso.date().nullable().describe("Of its delivery or pickup. Null when none is promised."),
    is_overdue: z.boolean().optional().describe("For its buyer: it is still open, and its day has passed."),
    missed_at: z.iso.datetime().optional().describe("Nobody was home, and it awaits another day."),
    moved: z
      .object({ from: z.iso.date().nullable(), reason: z.string().optional() })
      .optional()
      .describe("The last change of its day."),
    courier_note: z.string().optional(),
    second_phone: z.string().optional(),
    gift_message: z.string().optional(),
    subtotal: amount,
    subtotalFormatted: z.string(),
    coupon: z
      .string()
      .optional()
      .describe("The discount code that it used. By its link, only the account's owner is told."),
    discount: z.object({ amount, amountFormatted: z.string(), description: z.string() }).nullable(),
    total: amount,
    totalFormatted: z.string(),
    currency: currencyCode.describe("The currency that the order was made in."),
  })
  .openapi("Order");
export type Order = z.infer<typeof order>;

const proof = z.object({
  at: z.iso.datetime(),
  received_by: z.string().nullable(),
  photo_url: z.string().nullable(),
});
export type Proof = z.infer<typeof proof>;
export const claim = z
  .object({
    id: z.int(),
    item: orderedItem,
    problem: z.enum(CLAIM_PROBLEMS),
    text: z.string().nullable().describe("The buyer's words."),
    at: z.iso.datetime(),
    answer: z.enum(CLAIM_ANSWERS).nullable().describe("Null while it is open."),
    amount: amount.optional().describe("What a refund took off the order's price."),
    summary: z.string().describe("The item and its problem, in a line."),
    outcome: z.string().describe("The answer in a sentence, with a refusal's reason."),
    replacement: z.object({ id: z.int(), reference: z.string(), order_url: z.string() }).optional(),
    voucher: z.object({ code: z.string(), url: z.string() }).optional().describe("While it is unused."),
  })
  .openapi("Claim");
export type Claim = z.infer<typeof claim>;

export const reminderOffer = z.object({
  weeks: z.int().describe("Between two mails. A proposal while it is off."),
  next_on: z.iso.date().nullable().describe("The day of the next mail. Null while it is off."),
});
export type ReminderOffer = z.infer<typeof reminderOffer>;

const linkedOrder = z.object({
  data: order,
  proof: proof.optional().describe("Of a delivery that has a name or a photo."),
  payment: orderPayment,
  can_cancel: z.boolean(),
  reminder: reminderOffer.optional().describe("Only where the visitor can be reminded of this basket."),
  claims: z.array(claim).optional(),
  claim_until: z.iso.date().optional().describe("The last day to report a problem, while one can be."),
  erasure: z
    .enum(["unavailable", "possible", "waiting", "done"])
    .describe(
      "Of its people. It is `waiting` while the order or a claim is open, or either side owes money.",
    ),
  needs_login: z.boolean().describe("Its owner's session would show or allow more."),
  order_url: z.string().describe("The order's page."),
});
export type LinkedOrder = z.infer<typeof linkedOrder>;

export const showOrderByLink = route.get("/api/order-links/{token}", {
  params: orderLinkParams,
  responses: { 200: jsonReply("The order, and how its payment stands.", linkedOrder) },
  errors: [401, 404, 422],
});

export const showLinkedPicture = route.get("/api/order-links/{token}/pictures/{picture_id}", {
  params: orderLinkParams.extend({ picture_id: id }),
  responses: { 200: pictureReply("The photo of the delivery, or one of a claim. Never a receipt.") },
  errors: [401, 404, 422],
});

export const cancelOrder = route.post("/api/order-links/{token}/cancel", {
  description: "Possible until preparation starts. A repeat changes nothing.",
  params: orderLinkParams,
  responses: { 200: jsonReply("The cancelled order.", linkedOrder) },
  errors: [401, 403, 404, 409, 419, 422, 429],
});

export const eraseOrder = route.post("/api/order-links/{token}/erasure", {
  description:
    "Erases a closed order's people, once no money is owed and no claim is open. An account's order needs its session. A repeat changes nothing.",
  params: orderLinkParams,
  responses: { 200: jsonReply("The order.", linkedOrder) },
  errors: [401, 403, 404, 409, 419, 422],
});
