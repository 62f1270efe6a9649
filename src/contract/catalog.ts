import { createRoute, z } from "@hono/zod-openapi";
import { LISTING_ORDERS } from "#domain/catalog/listing.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, errorReplies, jsonReply, pageOf } from "./envelopes.ts";
import { amountInput, id, optional, pageQuery, text } from "./fields.ts";

const tags = ["Catalogue"];

export const category = z.object({ id: z.int(), name: z.string() }).openapi("Category");
export type Category = z.infer<typeof category>;

/** What a card or a cart line needs. */
export const productSummary = z
  .object({
    id: z.int(),
    slug: z.string(),
    name: z.string(),
    price: amount,
    computed_price: amount.openapi({ description: "The price after the best product discount." }),
    percent_off: z.number().optional().openapi({ description: "For its label, when it is reduced." }),
    main_price: amount.optional().openapi({
      description: "`computed_price` in the main currency, when the visitor's is another.",
    }),
    images: z.array(z.string()).openapi({ description: "Never empty: a placeholder stands in." }),
    in_stock: z.boolean(),
  })
  .openapi("ProductSummary");
export type ProductSummary = z.infer<typeof productSummary>;

export const listedProduct = productSummary
  .extend({
    short_description: z.string(),
    category: category.nullable(),
    text_rank: z.number().optional().openapi({ description: "In a search. Above 0.001 is a real match." }),
  })
  .openapi("ListedProduct");
export type ListedProduct = z.infer<typeof listedProduct>;

export const rating = z.object({
  average: z.number().openapi({ description: "From 1 to 5 stars, to one decimal." }),
  count: z.int(),
});
export type Rating = z.infer<typeof rating>;

const buyerComment = z
  .object({
    id: z.int(),
    author: z.string().openapi({ description: "The buyer's first name." }),
    stars: z.int(),
    text: z.string().openapi({ description: "Plain text." }),
    rated_at: z.iso.datetime(),
  })
  .openapi("BuyerComment");
export type BuyerComment = z.infer<typeof buyerComment>;

const product = listedProduct
  .extend({
    sku: z.string().nullable(),
    full_description: z.string().openapi({ description: "Plain text." }),
    stock: z.int().nullable().openapi({ description: "Null when the store does not count it." }),
    rating: rating.nullable().openapi({ description: "Null until a buyer rates it." }),
    recent_comments: z.array(buyerComment).openapi({ description: "The latest 6." }),
  })
  .openapi("Product");
export type Product = z.infer<typeof product>;

export const productQuery = pageQuery.extend({
  category: z.preprocess((value) => (value === "all" ? undefined : value), optional(id)).optional(),
  search: optional(text(MAX_SEARCH_LENGTH)),
  order: optional(z.enum(LISTING_ORDERS)),
  min: optional(amountInput),
  max: optional(amountInput),
});
export type ProductQuery = z.infer<typeof productQuery>;

const productPage = z.object({
  data: pageOf(listedProduct),
  min: amount.openapi({ description: "The lowest price before the price filter." }),
  max: amount.openapi({ description: "The highest price before the price filter." }),
  currency: currencyCode,
});
export type ProductPage = z.infer<typeof productPage>;

const productList = z.object({ data: z.array(listedProduct), currency: currencyCode });
export type ProductList = z.infer<typeof productList>;

export const listCategories = createRoute({
  method: "get",
  path: "/api/categories/list",
  tags,
  responses: { 200: jsonReply("The categories that have products.", z.object({ data: z.array(category) })) },
});

export const listProducts = createRoute({
  method: "get",
  path: "/api/products-for-store",
  tags,
  request: { query: productQuery },
  responses: { 200: jsonReply("A page of products, 10 unless asked.", productPage), ...errorReplies(422) },
});

export const showProduct = createRoute({
  method: "get",
  path: "/api/products-for-store/{slug}",
  tags,
  request: { params: z.object({ slug: z.string() }) },
  responses: {
    200: jsonReply("One product.", z.object({ data: product, currency: currencyCode })),
    ...errorReplies(404),
  },
});

export const listRelatedProducts = createRoute({
  method: "get",
  path: "/api/products-for-store/{productId}/related",
  tags,
  request: { params: z.object({ productId: z.string().openapi({ description: "Its id, or its slug." }) }) },
  responses: { 200: jsonReply("Products of the same category.", productList), ...errorReplies(404) },
});

export const listMostSold = createRoute({
  method: "get",
  path: "/api/metrics/products/most-sold",
  tags,
  responses: { 200: jsonReply("In stock, by units sold in the last 90 days.", productList) },
});

export const listTrending = createRoute({
  method: "get",
  path: "/api/metrics/products/trending",
  tags,
  responses: { 200: jsonReply("In stock, by the rise in units sold over the week before.", productList) },
});
