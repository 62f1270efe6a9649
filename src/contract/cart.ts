import { z } from "@hono/zod-openapi";
import { PROBLEM_KINDS } from "#domain/catalog/availability.ts";
import { MAX_QUANTITY } from "#domain/store/limits.ts";
import { productSummary } from "./catalog.ts";
import { amount, currencyCode, jsonReply, quantity } from "./envelopes.ts";
import { id, LEAST_QUANTITY, quantityInput } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Cart");

export const cartLineInput = z.object({
  product_id: id,
  quantity: quantityInput(LEAST_QUANTITY, MAX_QUANTITY),
});
export type CartLineInput = z.infer<typeof cartLineInput>;

export const cartItem = z
  .object({
    product: productSummary,
    quantity,
    problem: z
      .object({
        kind: z.enum(PROBLEM_KINDS),
        available: quantity.describe("A quantity that could be bought instead, or 0."),
        message: z.string().optional().describe("When the kind and that quantity do not say it all."),
      })
      .optional()
      .describe("Why the line cannot be bought as it stands."),
    previous_price: amount
      .optional()
      .describe("The unit price when the line was last set, if it has changed since."),
  })
  .openapi("CartItem");
export type CartItem = z.infer<typeof cartItem>;

export const cart = z.object({ data: z.array(cartItem), currency: currencyCode }).openapi("Cart");
export type Cart = z.infer<typeof cart>;

const cartNews = z
  .object({
    key: z.string().describe("For POST /api/shared-carts/news/settle."),
    is_cancelled: z.boolean(),
    headline: z.string(),
    detail: z.string(),
    lines: z.array(z.string()),
    action: z.string().describe("What settling it does, as a button's label."),
  })
  .openapi("CartNews", {
    description: "Someone has ordered a cart that the visitor sent, or that order was cancelled.",
  });
export type CartNews = z.infer<typeof cartNews>;

const cartWithNews = cart.extend({ news: cartNews.optional() });
export type CartWithNews = z.infer<typeof cartWithNews>;

export const showCart = route.get("/api/cart-items", {
  responses: { 200: jsonReply("The visitor's cart at today's prices.", cartWithNews) },
});

export const setCartItem = route.post("/api/cart-items", {
  description: "Creates the line or sets its absolute quantity, so it is safe to repeat.",
  body: cartLineInput,
  responses: { 200: jsonReply("The cart after the change.", cart) },
});

export const removeCartItem = route.delete("/api/cart-items/{productId}", {
  params: z.object({ productId: id }),
  responses: { 200: jsonReply("The cart without the line.", cart) },
  errors: [419, 422],
});
