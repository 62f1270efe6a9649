import { z } from "@hono/zod-openapi";
import { MAX_COMMENT_LENGTH } from "#domain/store/limits.ts";
import { listedProduct, productSummary, rating } from "./catalog.ts";
import { currencyCode, jsonReply } from "./envelopes.ts";
import { id, line, optional, wholeNumber } from "./fields.ts";
import { orderLinkParams } from "./payments.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Ratings");

const ratingInput = z.object({
  product_id: id,
  stars: wholeNumber(1, 5),
  comment: optional(line(MAX_COMMENT_LENGTH)),
});
export type RatingInput = z.infer<typeof ratingInput>;

const ratableProduct = z
  .object({
    product: productSummary.pick({ id: true, slug: true, name: true, images: true, emblem: true }),
    stars: z.int().nullable().describe("Null until the buyer rates it."),
    comment: z.string().nullable(),
  })
  .openapi("RatableProduct");
export type RatableProduct = z.infer<typeof ratableProduct>;

const ratableProducts = z.object({ data: z.array(ratableProduct) });

const topRatedProduct = listedProduct.extend({ rating }).openapi("TopRatedProduct");
export type TopRatedProduct = z.infer<typeof topRatedProduct>;

export const listOrderRatings = route.get("/api/order-links/{token}/ratings", {
  description: "409 until the order is delivered, and once its buyer has been erased.",
  params: orderLinkParams,
  responses: {
    200: jsonReply(
      "The order's products that are still for sale, with the buyer's ratings.",
      ratableProducts,
    ),
  },
  errors: [401, 404, 409, 422],
});

export const rateProduct = route.post("/api/order-links/{token}/ratings", {
  description: "Sets the buyer's one rating of a product of this delivered order, so it is safe to repeat.",
  params: orderLinkParams,
  body: ratingInput,
  responses: { 200: jsonReply("The order's products after the change.", ratableProducts) },
  errors: [401, 404, 409],
});

export const listTopRated = route.get("/api/metrics/products/top-rated", {
  responses: {
    200: jsonReply(
      "In stock and averaging 4 stars or more, by their average weighed by its count.",
      z.object({ data: z.array(topRatedProduct), currency: currencyCode }),
    ),
  },
});
