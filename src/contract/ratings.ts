import { createRoute, z } from "@hono/zod-openapi";
import { MAX_COMMENT_LENGTH } from "#domain/store/limits.ts";
import { listedProduct, productSummary, rating } from "./catalog.ts";
import { currencyCode, errorReplies, jsonBody, jsonReply, writeErrors } from "./envelopes.ts";
import { id, line, optional, wholeNumber } from "./fields.ts";
import { orderLinkParams } from "./payments.ts";

const tags = ["Ratings"];

const ratingInput = z.object({
  product_id: id,
  stars: wholeNumber(1, 5),
  comment: optional(line(MAX_COMMENT_LENGTH)),
});
export type RatingInput = z.infer<typeof ratingInput>;

const ratableProduct = z
  .object({
    product: productSummary.pick({ id: true, slug: true, name: true, images: true }),
    stars: z.int().nullable().openapi({ description: "Null until the buyer rates it." }),
    comment: z.string().nullable(),
  })
  .openapi("RatableProduct");
export type RatableProduct = z.infer<typeof ratableProduct>;

const ratableProducts = z.object({ data: z.array(ratableProduct) });

const topRatedProduct = listedProduct.extend({ rating }).openapi("TopRatedProduct");
export type TopRatedProduct = z.infer<typeof topRatedProduct>;

export const listOrderRatings = createRoute({
  method: "get",
  path: "/api/order-links/{token}/ratings",
  tags,
  description: "409 until the order is delivered, and once its buyer has been erased.",
  request: { params: orderLinkParams },
  responses: {
    200: jsonReply(
      "The order's products that are still for sale, with the buyer's ratings.",
      ratableProducts,
    ),
    ...errorReplies(401, 404, 409, 422),
  },
});

export const rateProduct = createRoute({
  method: "post",
  path: "/api/order-links/{token}/ratings",
  tags,
  description: "Sets the buyer's one rating of a product of this delivered order, so it is safe to repeat.",
  request: { params: orderLinkParams, body: jsonBody(ratingInput) },
  responses: {
    200: jsonReply("The order's products after the change.", ratableProducts),
    ...errorReplies(401, 404, 409),
    ...writeErrors,
  },
});

export const listTopRated = createRoute({
  method: "get",
  path: "/api/metrics/products/top-rated",
  tags,
  responses: {
    200: jsonReply(
      "In stock and averaging 4 stars or more, by their average weighed by its count.",
      z.object({ data: z.array(topRatedProduct), currency: currencyCode }),
    ),
  },
});
