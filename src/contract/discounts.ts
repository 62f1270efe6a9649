import { createRoute, z } from "@hono/zod-openapi";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { cartLineInput } from "./cart.ts";
import { amount, currencyCode, jsonBody, jsonReply, writeErrors } from "./envelopes.ts";

const tags = ["Discounts"];

const discount = z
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

export const cartRule = z
  .object({
    discount,
    kind: z.enum(["percent", "fixed"]),
    value: z.int().openapi({ description: "Basis points, or minor units of the main currency." }),
    minimum: z.int().openapi({ description: "In minor units of the main currency." }),
    product_ids: z.array(z.int()).openapi({ description: "Those it covers, unless it applies to the cart." }),
    ends_at: z.iso.datetime().nullable(),
  })
  .openapi("CartRule");
export type CartRule = z.infer<typeof cartRule>;

export const listCartRules = createRoute({
  method: "get",
  path: "/api/cart-discount/rules",
  tags,
  responses: {
    200: jsonReply(
      "The running discounts that no shelf price shows, for pricing a cart with no connection.",
      z.object({ data: z.array(cartRule) }),
    ),
  },
});
