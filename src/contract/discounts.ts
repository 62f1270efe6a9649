import { z } from "@hono/zod-openapi";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { cartLineInput } from "./cart.ts";
import { amount, currencyCode, dataReply, jsonReply } from "./envelopes.ts";
import { text } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Discounts");

const discount = z
  .object({
    id: z.int(),
    name: z.string(),
    description: z.string(),
    applies_to: z.enum(["cart", "product", "category"]),
    is_active: z.boolean(),
    minimum_order_amount: amount,
    code: z.string().optional().describe("Only for a visitor who has sent it."),
    free_delivery: z.boolean().optional(),
  })
  .openapi("Discount");
export type Discount = z.infer<typeof discount>;

export const couponInput = text(100).describe("A discount's code, in any case and with any spaces.");

const nextDiscount = z.object({
  missing: amount.describe("What the subtotal lacks."),
  amount: amount.describe("What the discount takes off once exactly that is added."),
  message: z.string(),
});

export const bestDiscount = z
  .object({
    amount,
    discount: discount.nullable(),
    coupon: z
      .object({ code: z.string(), is_applied: z.boolean(), message: z.string() })
      .optional()
      .describe("What became of the visitor's code."),
    next: nextDiscount
      .optional()
      .describe("For a cart: the nearest automatic discount that would take more off."),
  })
  .openapi("BestDiscount");
export type BestDiscount = z.infer<typeof bestDiscount>;

export const listDiscounts = route.get("/api/all-discounts", {
  responses: {
    200: jsonReply(
      "The discounts running now.",
      z.object({ data: z.array(discount), currency: currencyCode }),
    ),
  },
});

export const findBestDiscount = route.post("/api/cart-discount", {
  body: z.object({ cart_items: z.array(cartLineInput).max(MAX_CART_LINES) }),
  responses: {
    200: jsonReply(
      "The best discount for these lines: an amount of 0 when none applies. A held code competes.",
      z.object({ data: bestDiscount, currency: currencyCode }),
    ),
  },
});

export const holdCode = route.put("/api/cart-code", {
  description:
    "Keeps a code in this browser, in place of any other, for the frame, the cart's discount and the checkout's start. " +
    "It uses nothing up, and an order must still name it.",
  body: z.object({ coupon: couponInput }),
  responses: { 200: jsonReply("The code's discount.", z.object({ data: discount, currency: currencyCode })) },
  errors: [429],
});

export const dropCode = route.delete("/api/cart-code", {
  responses: { 200: dataReply("This browser holds no code.", z.null()) },
  errors: [419],
});

export const cartRule = z
  .object({
    discount,
    kind: z.enum(["percent", "fixed"]),
    value: z.int().describe("Basis points, or minor units of the main currency."),
    minimum: z.int().describe("In minor units of the main currency."),
    product_ids: z.array(z.int()).describe("Those it covers, unless it applies to the cart."),
    ends_at: z.iso.datetime().nullable(),
  })
  .openapi("CartRule");
export type CartRule = z.infer<typeof cartRule>;

export const listCartRules = route.get("/api/cart-discount/rules", {
  responses: {
    200: dataReply(
      "The running discounts that no shelf price shows, for pricing a cart with no connection.",
      z.array(cartRule),
    ),
  },
});
