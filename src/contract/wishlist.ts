import { z } from "@hono/zod-openapi";
import { listedProduct } from "./catalog.ts";
import { currencyCode, jsonReply, pageOf } from "./envelopes.ts";
import { id, pageQuery } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Wishlist");

const wishedIds = z
  .object({ data: z.array(z.int()).describe("Product ids, the latest wish first.") })
  .openapi("WishedIds");
export type WishedIds = z.infer<typeof wishedIds>;

const wishlistPage = z.object({ data: pageOf(listedProduct), currency: currencyCode });
export type WishlistPage = z.infer<typeof wishlistPage>;

export const showWishlist = route.get("/api/wishlist", {
  query: pageQuery,
  responses: {
    200: jsonReply("The visitor's wished products, 12 unless asked, the latest first.", wishlistPage),
  },
  errors: [422],
});

export const listWishedIds = route.get("/api/wishlist/ids", {
  responses: { 200: jsonReply("The whole wishlist, as ids.", wishedIds) },
});

export const addWish = route.post("/api/wishlist", {
  description: "Safe to repeat.",
  body: z.object({ product_id: id }),
  responses: { 200: jsonReply("The wishlist with the product.", wishedIds) },
});

export const removeWish = route.delete("/api/wishlist/{productId}", {
  description: "Safe to repeat.",
  params: z.object({ productId: id }),
  responses: { 200: jsonReply("The wishlist without the product.", wishedIds) },
  errors: [419, 422],
});
