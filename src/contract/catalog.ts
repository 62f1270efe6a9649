import { z } from "@hono/zod-openapi";
import { LISTING_ORDERS } from "#domain/catalog/listing.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, jsonReply, pageOf, quantity, weighedIn } from "./envelopes.ts";
import { amountInput, flag, id, optional, pageQuery, text } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Catalogue");

export const emblem = z
  .string()
  .optional()
  .describe("With no photo, the drawing at `/placeholder.svg#<emblem>`, if one suits.");

export const category = z
  .object({
    id: z.int(),
    name: z.string(),
    parent_id: z.int().optional().describe("Of a subcategory. Missing for a top category."),
  })
  .openapi("Category");
export type Category = z.infer<typeof category>;

/** What a card or a cart line needs. */
export const productSummary = z
  .object({
    id: z.int(),
    slug: z.string(),
    name: z.string(),
    price: amount,
    computed_price: amount.describe("The price after the best product discount."),
    percent_off: z.number().optional().describe("For its label, when it is reduced."),
    main_price: amount
      .optional()
      .describe("`computed_price` in the main currency, when the visitor's is another."),
    images: z.array(z.string()).describe("Never empty: a placeholder stands in."),
    emblem,
    in_stock: z.boolean(),
    unit: weighedIn.describe(
      "What its price and its quantities are per. Missing when it is sold by the unit.",
    ),
    step: quantity.optional().describe("A quantity is a multiple of it. Missing when it is 1."),
    tiers: z
      .array(z.object({ from: quantity, price: amount, main_price: amount.optional() }))
      .optional()
      .describe(
        "From that quantity on, every unit takes that price. Only those that lower it in the main currency: in another, rounding may undo that.",
      ),
    max_per_order: quantity.optional().describe("For a combo, the most that its parts' maximums allow too."),
  })
  .openapi("ProductSummary");
export type ProductSummary = z.infer<typeof productSummary>;

const priceNotes = {
  comparable: z
    .object({ price: amount, per: z.enum(["kg", "lb", "l"]) })
    .optional()
    .describe("`computed_price` per kilo, pound or litre, where a pack's size is known."),
  saving: amount.optional().describe("What a combo saves against buying its parts apart."),
};

const variant = productSummary
  .extend({ ...priceNotes, options: z.array(z.object({ name: z.string(), value: z.string() })) })
  .openapi("Variant");
export type Variant = z.infer<typeof variant>;

const part = z
  .object({
    name: z.string(),
    slug: z.string().nullable().describe("Null when it is not sold on its own."),
    image: z.string(),
    emblem,
    quantity,
    unit: weighedIn,
  })
  .openapi("Part");
export type ShownPart = z.infer<typeof part>;

export const listedProduct = productSummary
  .extend({
    family: z
      .string()
      .optional()
      .describe("With `options` and `variants`, when two variants or more are published."),
    options: variant.shape.options.optional(),
    variants: z.array(variant).optional().describe("Its family's products, itself among them."),
    ...priceNotes,
    short_description: z.string(),
    category: category.nullable(),
    text_rank: z.number().optional().describe("In a search. Above 0.001 is a real match."),
  })
  .openapi("ListedProduct");
export type ListedProduct = z.infer<typeof listedProduct>;

export const rating = z.object({
  average: z.number().describe("From 1 to 5 stars, to one decimal."),
  count: z.int(),
});
export type Rating = z.infer<typeof rating>;

const buyerComment = z
  .object({
    id: z.int(),
    author: z.string().describe("The buyer's first name."),
    stars: z.int(),
    text: z.string().describe("Plain text."),
    rated_at: z.iso.datetime(),
  })
  .openapi("BuyerComment");
export type BuyerComment = z.infer<typeof buyerComment>;

const product = listedProduct
  .extend({
    sku: z.string().nullable(),
    full_description: z.string().describe("Plain text."),
    parts: z.array(part).optional().describe("What one combo holds."),
    stock: quantity
      .nullable()
      .describe("Null when the store does not count it. Of a combo, what its parts allow."),
    rating: rating.nullable().describe("Null until a buyer rates it."),
    recent_comments: z.array(buyerComment).describe("The latest 6."),
  })
  .openapi("Product");
export type Product = z.infer<typeof product>;

export const productQuery = pageQuery.extend({
  category: z
    .preprocess((value) => (value === "all" ? undefined : value), optional(id))
    .optional()
    .describe("With its subcategories."),
  search: optional(text(MAX_SEARCH_LENGTH)),
  order: optional(z.enum(LISTING_ORDERS)),
  min: optional(amountInput),
  max: optional(amountInput),
  in_stock: optional(flag).describe("Only what can be bought now."),
  on_sale: optional(flag).describe("Only what has a `computed_price` below its `price`."),
});
export type ProductQuery = z.infer<typeof productQuery>;

const productPage = z.object({
  data: pageOf(listedProduct),
  min: amount.describe("The lowest price before `min`, `max`, `in_stock` and `on_sale` apply."),
  max: amount.describe("The highest price before they apply."),
  has_sold_out: z.boolean().describe("Before they apply, something is sold out: `in_stock` is of use."),
  has_on_sale: z.boolean().describe("Before they apply, something is on sale: `on_sale` is of use."),
  aisle: z
    .array(category)
    .optional()
    .describe("With `category`: its top category, then that one's subcategories."),
  currency: currencyCode,
});
export type ProductPage = z.infer<typeof productPage>;

export const productList = z.object({ data: z.array(listedProduct), currency: currencyCode });
export type ProductList = z.infer<typeof productList>;

export const listCategories = route.get("/api/categories/list", {
  responses: {
    200: dataReply(
      "The categories that have products, each top one before its subcategories.",
      z.array(category),
    ),
  },
});

export const listProducts = route.get("/api/products-for-store", {
  query: productQuery,
  responses: {
    200: jsonReply("A page of products, `shop_page_size` unless asked. A family counts once.", productPage),
  },
  errors: [422],
});

export const showProduct = route.get("/api/products-for-store/{slug}", {
  params: z.object({ slug: z.string() }),
  responses: { 200: jsonReply("One product.", z.object({ data: product, currency: currencyCode })) },
  errors: [404],
});

export const listRelatedProducts = route.get("/api/products-for-store/{productId}/related", {
  params: z.object({ productId: z.string().describe("Its id, or its slug.") }),
  responses: { 200: jsonReply("Products of the same category, then of the same top category.", productList) },
  errors: [404],
});

export const listMostSold = route.get("/api/metrics/products/most-sold", {
  responses: { 200: jsonReply("In stock, by units sold in the last 90 days.", productList) },
});

export const listTrending = route.get("/api/metrics/products/trending", {
  responses: { 200: jsonReply("In stock, by the rise in units sold over the week before.", productList) },
});
