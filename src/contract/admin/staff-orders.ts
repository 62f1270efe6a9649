import { z } from "@hono/zod-openapi";
import { WHOLE_PRICE } from "#domain/money/discounts.ts";
import { DELIVERY_METHODS } from "#domain/orders/channels.ts";
import {
  MAX_AMOUNT,
  MAX_CART_LINES,
  MAX_ORDER_NOTE_LENGTH,
  MAX_PRICE,
  MAX_QUANTITY,
} from "#domain/store/limits.ts";
import { orderInput, quote } from "../checkout.ts";
import { amount, dataReply, quantity, weighedIn } from "../envelopes.ts";
import { id, LEAST_QUANTITY, line, optional, quantityInput, text, wholeNumber } from "../fields.ts";
import { forStaff, repeatableHeaders } from "./access.ts";
import { orderReplies } from "./orders.ts";
import { exchanges, tendered } from "./tenders.ts";

const staffLine = z.object({
  product_id: id,
  quantity: quantityInput(LEAST_QUANTITY, MAX_QUANTITY).describe("Any weight, whatever the product's step."),
  unit_price: optional(wholeNumber(0, MAX_PRICE)).describe(
    "Instead of the store's, in the order's currency.",
  ),
});

const checkout = orderInput.shape;

const staffQuoteInput = z.object({
  lines: z
    .array(staffLine)
    .min(1)
    .max(MAX_CART_LINES)
    .refine((lines) => new Set(lines.map(({ product_id }) => product_id)).size === lines.length, {
      params: {
        text: { es: "Un producto no puede ir en dos líneas.", en: "A product cannot be on two lines." },
      },
    }),
  payment: optional(id).describe(
    "A payment form. Without one it is for cash, even if the storefront takes none.",
  ),
  currency: optional(line(10)).describe(
    "The visitor's, unless given. The form's first, if the form does not take it.",
  ),
  shipping_method: z.enum(DELIVERY_METHODS),
  province: checkout.province,
  municipality: checkout.municipality,
  coupon: checkout.coupon,
  customer_phone: optional(line(100)).describe(
    "So that a quote can tell whether this customer has used the code.",
  ),
  shipping: optional(wholeNumber(0, MAX_PRICE)).describe("A home delivery's price, instead of the zone's."),
  discount: optional(wholeNumber(0, MAX_AMOUNT)).describe(
    "Off the subtotal, besides the store's own discount.",
  ),
  discount_share: optional(wholeNumber(0, WHOLE_PRICE)).describe(
    "Instead of `discount`: basis points of what the goods cost after the store's own discount.",
  ),
});
export type StaffQuoteInput = z.infer<typeof staffQuoteInput>;

const staffOrderInput = staffQuoteInput
  .extend({
    name: optional(checkout.name),
    last_name: optional(checkout.last_name),
    phone: optional(checkout.phone),
    email: optional(checkout.email),
    buyer_address: optional(checkout.buyer_address),
    beneficiary_name: checkout.beneficiary_name,
    beneficiary_lastname: checkout.beneficiary_lastname,
    beneficiary_phone: checkout.beneficiary_phone,
    beneficiary_ci: checkout.beneficiary_ci,
    beneficiary_email: checkout.beneficiary_email,
    address: checkout.address,
    delivery_day: checkout.delivery_day,
    any_day: z
      .boolean()
      .optional()
      .describe("Takes `delivery_day` although it is full, closed or not offered."),
    courier_note: checkout.courier_note,
    second_phone: checkout.second_phone,
    gift_message: checkout.gift_message,
    if_missing: checkout.if_missing,
    pays_with: checkout.pays_with,
    pays_with_currency: checkout.pays_with_currency,
    expected_total: checkout.expected_total,
    expected_currency: checkout.expected_currency,
    note: optional(text(MAX_ORDER_NOTE_LENGTH)).describe("For the team only."),
    ...tendered.partial().shape,
  })
  .openapi("StaffOrderInput", {
    description:
      "A counter sale needs no person. Any other needs `name` and `phone`, and a home delivery its place and `address`.",
  });
export type StaffOrderInput = z.infer<typeof staffOrderInput>;

const staffQuote = z
  .object({
    lines: z.array(
      z.object({
        product_id: z.int(),
        name: z.string(),
        quantity,
        unit: weighedIn,
        listed_price: amount.describe("The store's, at this quantity."),
        least_price: amount.describe("The lowest that this person may give."),
        unit_price: amount,
        total: amount,
        problem: z.string().optional().describe("Why the line cannot be sold as it is."),
        available: quantity.optional().describe("With a problem: how much could be sold instead."),
        shortage: z
          .object({
            product_id: z.int(),
            name: z.string(),
            unit: weighedIn,
            stock: quantity,
            needed: quantity,
          })
          .optional()
          .describe("The product or part whose stock is the problem, and what the whole order needs of it."),
      }),
    ),
    subtotal: amount,
    store_discount: z.object({ amount, description: z.string() }).nullable(),
    coupon: z
      .object({
        is_applied: z.boolean().describe("If so, it is the store's discount."),
        is_refused: z.boolean().describe("An order with it would get 422."),
        message: z.string(),
      })
      .optional(),
    discount: amount.describe("The one given by staff."),
    most_discount: amount.describe("The largest that this person may give, at these prices."),
    shipping: amount.nullable().describe("Null while a home delivery has no place, or no price."),
    total: amount,
    currency: quote.shape.currency,
    exchanges,
  })
  .openapi("StaffQuote");
export type StaffQuote = z.infer<typeof staffQuote>;

export const quoteStaffOrder = forStaff.post("/api/admin/orders/quote", {
  description: "What the order would cost, with each line's problem. It stores nothing.",
  body: staffQuoteInput,
  responses: { 200: dataReply("The figures.", staffQuote) },
});

export const addStaffOrder = forStaff.post("/api/admin/orders", {
  description:
    "Enters an order, confirmed, or a counter sale, delivered. `tenders` pay it at once. " +
    "If `expected_total` no longer holds, the answer is 409 with the new figures in `data`.",
  headers: repeatableHeaders,
  body: staffOrderInput,
  responses: orderReplies,
});
