import { createRoute, z } from "@hono/zod-openapi";
import { listedProduct } from "./catalog.ts";
import { currencyCode, errorReplies, jsonBody, jsonReply, pageOf, writeErrors } from "./envelopes.ts";
import { id, pageQuery } from "./fields.ts";

const tags = ["Wishlist"];

const wishedIds = z
  .object({ data: z.array(z.int()).openapi({ description: "Product ids, the latest wish first." }) })
  .openapi("WishedIds");
export type WishedIds = z.infer<typeof wishedIds>;

const wishlistPage = z.object({ data: pageOf(listedProduct), currency: currencyCode });
export type WishlistPage = z.infer<typeof wishlistPage>;

export const showWishlist = createRoute({
  method: "get",
  path: "/api/wishlist",
  tags,
  request: { query: pageQuery },
  responses: {
    200: jsonReply("The visitor's wished products, 12 unless asked, the latest first.", wishlistPage),
    ...errorReplies(422),
  },
});

export const listWishedIds = createRoute({
  method: "get",
  path: "/api/wishlist/ids",
  tags,
  responses: { 200: jsonReply("The whole wishlist, as ids.", wishedIds) },
});

export const addWish = createRoute({
  method: "post",
  path: "/api/wishlist",
  tags,
  description: "Safe to repeat.",
  request: { body: jsonBody(z.object({ product_id: id })) },
  responses: { 200: jsonReply("The wishlist with the product.", wishedIds), ...writeErrors },
});

export const removeWish = createRoute({
  method: "delete",
  path: "/api/wishlist/{productId}",
  tags,
  description: "Safe to repeat.",
  request: { params: z.object({ productId: id }) },
  responses: { 200: jsonReply("The wishlist without the product.", wishedIds), ...errorReplies(419, 422) },
});
