import { createRoute, z } from "@hono/zod-openapi";
import { MAX_CART_LINES } from "#domain/limits.ts";
import { cartLineInput } from "./cart.ts";
import { amount, currencyCode, jsonBody, jsonReply, writeErrors } from "./envelopes.ts";

const tags = ["Discounts"];

export const discount = z
  .object({
    id: z.int(),
    name: z.string(),
    description: z.string(),
    applies_to: z.enum(["cart", "product", "category"]),
    is_active: z.boolean(),
    minimum_order_amount: amount,
  })
  .openapi("Discount");
export type Discount = z.infer<typeof discount>;

export const bestDiscount = z.object({ amount, discount: discount.nullable() }).openapi("BestDiscount");
export type BestDiscount = z.infer<typeof bestDiscount>;

export const listDiscounts = createRoute({
  method: "get",
  path: "/api/all-discounts",
  tags,
  responses: {
    200: jsonReply(
      "The discounts running now.",
      z.object({ data: z.array(discount), currency: currencyCode }),
    ),
  },
});

export const findBestDiscount = createRoute({
  method: "post",
  path: "/api/cart-discount",
  tags,
  request: { body: jsonBody(z.object({ cart_items: z.array(cartLineInput).max(MAX_CART_LINES) })) },
  responses: {
    200: jsonReply(
      "The best discount for these lines: an amount of 0 when none applies.",
      z.object({ data: bestDiscount, currency: currencyCode }),
    ),
    ...writeErrors,
  },
});
