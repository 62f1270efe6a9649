import { createRoute, z } from "@hono/zod-openapi";
import { MAX_QUANTITY } from "#domain/store/limits.ts";
import { productSummary } from "./catalog.ts";
import { amount, currencyCode, errorReplies, jsonBody, jsonReply, writeErrors } from "./envelopes.ts";
import { id, wholeNumber } from "./fields.ts";

const tags = ["Cart"];

export const cartLineInput = z.object({ product_id: id, quantity: wholeNumber(1, MAX_QUANTITY) });
export type CartLineInput = z.infer<typeof cartLineInput>;

export const cartItem = z
  .object({
    product: productSummary,
    quantity: z.int(),
    problem: z
      .object({ kind: z.enum(["gone", "sold_out", "too_few"]), available: z.int() })
      .optional()
      .openapi({ description: "Why the line cannot be bought as it stands." }),
    previous_price: amount
      .optional()
      .openapi({ description: "The unit price when the line was last set, if it has changed since." }),
  })
  .openapi("CartItem");
export type CartItem = z.infer<typeof cartItem>;

export const cart = z.object({ data: z.array(cartItem), currency: currencyCode }).openapi("Cart");
export type Cart = z.infer<typeof cart>;

const cartNews = z
  .object({
    key: z.string().openapi({ description: "For POST /api/shared-carts/news/settle." }),
    is_cancelled: z.boolean(),
    headline: z.string(),
    detail: z.string(),
    lines: z.array(z.string()),
    action: z.string().openapi({ description: "What settling it does, as a button's label." }),
  })
  .openapi("CartNews", {
    description: "Someone has ordered a cart that the visitor sent, or that order was cancelled.",
  });
export type CartNews = z.infer<typeof cartNews>;

const cartWithNews = cart.extend({ news: cartNews.optional() });
export type CartWithNews = z.infer<typeof cartWithNews>;

export const showCart = createRoute({
  method: "get",
  path: "/api/cart-items",
  tags,
  responses: { 200: jsonReply("The visitor's cart at today's prices.", cartWithNews) },
});

export const setCartItem = createRoute({
  method: "post",
  path: "/api/cart-items",
  tags,
  description: "Creates the line or sets its absolute quantity, so it is safe to repeat.",
  request: { body: jsonBody(cartLineInput) },
  responses: { 200: jsonReply("The cart after the change.", cart), ...writeErrors },
});

export const removeCartItem = createRoute({
  method: "delete",
  path: "/api/cart-items/{productId}",
  tags,
  request: { params: z.object({ productId: id }) },
  responses: { 200: jsonReply("The cart without the line.", cart), ...errorReplies(419, 422) },
});
