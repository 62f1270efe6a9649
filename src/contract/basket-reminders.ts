import { z } from "@hono/zod-openapi";
import { MAX_CART_LINES, MAX_REMINDER_WEEKS } from "#domain/store/limits.ts";
import { orderedLines, orderInput, placeOrder, quote } from "./checkout.ts";
import { amount, dataReply, jsonReply, messageBody, quantity } from "./envelopes.ts";
import { amountInput, cubanId, id, optional, text, wholeNumber } from "./fields.ts";
import { reminderOffer } from "./orders.ts";
import { orderLinkParams, paymentForm } from "./payments.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Reminders");
const params = z.object({ token: z.string().describe("From a link in a reminder's mail.") });

const ownReminder = reminderOffer
  .extend({
    order_id: z.int(),
    reference: z.string(),
    recipient: z.string(),
    basket_url: z.string().describe("The page that its mails lead to. It needs the user's session."),
  })
  .openapi("OwnReminder");
export type OwnReminder = z.infer<typeof ownReminder>;

export const listReminders = route.get("/api/reminders", {
  responses: { 200: dataReply("The user's reminders that are on, the next first.", z.array(ownReminder)) },
  errors: [401],
});

export const setReminder = route.put("/api/order-links/{token}/reminder", {
  description:
    "Starts the order's one reminder, or changes it, so it is safe to repeat. An account's order needs its session.",
  params: orderLinkParams,
  body: z.object({ weeks: wholeNumber(1, MAX_REMINDER_WEEKS) }),
  responses: { 200: dataReply("The reminder.", reminderOffer) },
  errors: [401, 403, 404, 409],
});

const stopped = { 200: jsonReply("No more mails are sent. Safe to repeat.", messageBody) };

export const stopReminder = route.delete("/api/order-links/{token}/reminder", {
  params: orderLinkParams,
  responses: stopped,
  errors: [401, 403, 404, 419, 422],
});

export const stopMailedReminder = route.delete("/api/reminders/{token}", {
  params,
  responses: stopped,
  errors: [404, 419],
});

export const stopReminderInOneClick = route.post("/unsubscribe/reminders/{token}", {
  description: "For mail programs (RFC 8058). It needs no cookie or CSRF token, and ignores its body.",
  params,
  responses: stopped,
  errors: [404],
});

export const openStopLink = route.get("/unsubscribe/reminders/{token}", {
  params,
  responses: { 302: { description: "To the page that offers to stop the reminder. Nothing changes." } },
});

const basketQuery = z.object({
  payment: optional(id),
  swaps: optional(text(20 * MAX_CART_LINES)).describe(
    "A gap's `line_id` and the product for it, as `12:45,13:0`. With 0 it is left out.",
  ),
});
export type BasketQuery = z.infer<typeof basketQuery>;

const gap = z.object({
  line_id: z.int(),
  message: z.string().describe("Why the line cannot be had."),
  options: z.array(
    z.object({
      product_id: z.int(),
      name: z.string(),
      quantity,
      unit: z.enum(["lb", "kg"]).optional(),
      total: amount,
    }),
  ),
  chosen: z.int().describe("The option that is in the quote, or 0. At first, only the same goods."),
});
export type Gap = z.infer<typeof gap>;

const basket = z
  .object({
    quote,
    gaps: z.array(gap).describe("The lines that cannot be had at all."),
    reductions: z.array(z.string()).describe("A sentence for each line that stock or a ration shortens."),
    recipient: z
      .object({
        name: z.string(),
        phone: z.string(),
        method: z.string(),
        is_pickup: z.boolean(),
        address: z.string(),
        courier_note: z.string().optional(),
        second_phone: z.string().optional(),
      })
      .optional()
      .describe("Only for the buyer."),
    asks_identifier: z.boolean().describe("A guest can show that they are the buyer: see `/proof`."),
    obstacle: z.string().optional().describe("Why the buyer cannot order it as it is."),
    offer: z
      .object({
        version: z.string().describe("Stands for the recipient, the place and the basket's last order."),
        days: z.array(z.iso.date()).describe("Empty where no day is promised."),
        payment_forms: z.array(paymentForm),
        payment: z.int(),
        lost_payment: z.string().optional().describe("The last order's form, if it is no longer on offer."),
      })
      .optional()
      .describe("Left out unless the visitor can order it."),
    ordered: z
      .object({ reference: z.string(), day: z.iso.date(), order_url: z.string().optional() })
      .optional()
      .describe("For the buyer: an order of this basket since the last mail, or in the last few days."),
  })
  .openapi("Basket");
export type Basket = z.infer<typeof basket>;

export const showBasket = route.get("/api/baskets/{token}", {
  description: "Changes no cart. An account's basket needs its session.",
  params,
  query: basketQuery,
  responses: { 200: dataReply("A reminder's basket, at today's prices.", basket) },
  errors: [401, 403, 404, 422],
});

export const proveBasket = route.post("/api/baskets/{token}/proof", {
  description: "With the recipient's ID number, a guest's browser counts as the buyer's.",
  params,
  body: z.object({ beneficiary_ci: cubanId }),
  responses: { 200: jsonReply("The number is right.", messageBody) },
  errors: [401, 403, 404, 429],
});

const basketOrder = orderInput.pick({ payment: true, delivery_day: true }).extend({
  lines: orderedLines,
  version: text(100),
  expected_total: amountInput,
  expected_currency: text(10),
});
export type BasketOrder = z.infer<typeof basketOrder>;

export const orderBasket = route.post("/api/baskets/{token}/orders", {
  description:
    "As `POST /api/orders`, for the basket's people, and leaving the cart as it is. " +
    "`version` makes the Idempotency-Key, so a repeat returns the first order.",
  params,
  body: basketOrder,
  responses: placeOrder.responses,
  errors: [401, 403, 404, 429],
});

export const moveBasketToCart = route.post("/api/baskets/{token}/cart", {
  description: "Raises the cart's lines to the basket's, as a reorder does, so it is safe to repeat.",
  params,
  body: basketQuery.pick({ swaps: true }),
  responses: { 200: jsonReply("The cart has them.", messageBody) },
  errors: [401, 403, 404],
});
