import { z } from "@hono/zod-openapi";
import { MAX_LIST_ITEMS, MAX_LIST_LENGTH, MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { cart, cartLineInput } from "./cart.ts";
import { productSummary } from "./catalog.ts";
import { cartRule } from "./discounts.ts";
import { currencyCode, jsonReply, quantity } from "./envelopes.ts";
import { optional, text } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Shopping lists");

export const listInput = z.object({
  // A form sends each line break as two characters.
  text: z.preprocess(
    (value) => (typeof value === "string" ? value.replace(/\r\n/g, "\n") : value),
    text(MAX_LIST_LENGTH),
  ),
  searches: optional(z.array(optional(text(MAX_SEARCH_LENGTH))).max(MAX_LIST_ITEMS)).describe(
    "By the item's position: what to search for instead of its own words.",
  ),
});
export type ListInput = z.infer<typeof listInput>;

const candidate = z.object({
  product: productSummary,
  quantity: quantity.describe("In packs, or by weight. 0 when no more can be added."),
  max_quantity: quantity.describe("How many more the cart can take."),
  needs_check: z
    .boolean()
    .describe("The quantity or the product may not be what was meant. `notes` say why."),
  notes: z.array(z.string()).describe("What was rounded, assumed or limited."),
});
export type ListCandidate = z.infer<typeof candidate>;

const reviewedItem = z.object({
  written: z.string(),
  query: z.string(),
  is_asked: z.boolean().describe("False when the list names it without asking for it."),
  is_proposed: z.boolean().describe("The first candidate is a real match, and can be added."),
  candidates: z.array(candidate),
});
export type ReviewedItem = z.infer<typeof reviewedItem>;

const listReview = z
  .object({
    items: z.array(reviewedItem),
    left_out: z.array(z.string()).describe("The text that names no product."),
    currency: currencyCode,
    cart_rules: z
      .array(cartRule)
      .describe("The discounts that no shelf price shows, for adding up the choices."),
  })
  .openapi("ListReview");
export type ListReview = z.infer<typeof listReview>;

export const filledCart = cart.extend({
  shortages: z.array(z.string()).describe("A sentence for each product that fell short."),
});
export type FilledCart = z.infer<typeof filledCart>;

const addedList = filledCart.extend({
  surplus: z
    .array(z.string())
    .describe("A sentence for each product of which the key had added more than it asks now."),
});
export type AddedList = z.infer<typeof addedList>;

export const reviewList = route.post("/api/shopping-lists/review", {
  description: "Proposes products for a pasted list. The list is not stored.",
  body: listInput,
  responses: { 200: jsonReply("Its items, in order.", listReview) },
  errors: [429],
});

export const addList = route.post("/api/shopping-lists/add", {
  description:
    "Adds to what the cart has, in one transaction. Units that this key has added are not added again.",
  body: z.object({ key: text(200), lines: z.array(cartLineInput).min(1).max(MAX_LIST_ITEMS) }),
  responses: { 200: jsonReply("The cart after the change.", addedList) },
});
