import { z } from "@hono/zod-openapi";
import { MAX_VARIANT_EDITS } from "#domain/catalog/product-limits.ts";
import { dataReply } from "../envelopes.ts";
import { id, optional } from "../fields.ts";
import { forStaff, idParams, pricedIn, priceInput, repeatableHeaders, version } from "./access.ts";
import { adminProductSummary, productReplies, quickEdit, stockInput } from "./products.ts";
import { familyName, optionsInput } from "./sold-as.ts";

const adminFamily = z
  .object({
    name: z.string(),
    version: version.describe("Changes with the name, a price or a stock."),
    variants: z.array(adminProductSummary).describe("Those that are not archived, oldest first."),
  })
  .openapi("AdminFamily");
export type AdminFamily = z.infer<typeof adminFamily>;

const familyEdit = z.object({
  name: z.object({ seen: familyName, value: familyName }).optional(),
  variants: z.array(quickEdit.extend({ id })).max(MAX_VARIANT_EDITS).default([]),
});
export type FamilyEdit = z.infer<typeof familyEdit>;

const newVariant = z.object({
  options: optionsInput.min(1),
  own_options: optional(optionsInput).describe("Those of the product that is copied, if it has none yet."),
  price: optional(priceInput).describe(
    "With another price, the sale, the tiers and the cost are not copied.",
  ),
  stock: optional(stockInput).describe("By default 0, or not counted if the copied product is not."),
  currency: pricedIn,
});
export type NewVariant = z.infer<typeof newVariant>;

const familyReplies = { 200: dataReply("The product's family.", adminFamily) };

export const showFamily = forStaff.get("/api/admin/products/{id}/family", {
  params: idParams,
  responses: familyReplies,
});

export const editFamily = forStaff.patch("/api/admin/products/{id}/family", {
  description:
    "Renames the family and sets prices and stock, all or nothing. If any is no longer as seen, the answer is 409 with `current`.",
  params: idParams,
  body: familyEdit,
  responses: familyReplies,
});

export const addVariant = forStaff.post("/api/admin/products/{id}/variants", {
  description: "Copies the product with other options. One with no family starts one, named after it.",
  params: idParams,
  headers: repeatableHeaders,
  body: newVariant,
  responses: productReplies,
});
