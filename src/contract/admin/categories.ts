import { z } from "@hono/zod-openapi";
import { MAX_GATHERED_CATEGORIES, MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { dataReply } from "../envelopes.ts";
import { id } from "../fields.ts";
import {
  forStaff,
  idParams,
  merchantLine,
  repeatableHeaders,
  storedText,
  version,
  versionInput,
} from "./access.ts";

const adminCategory = z
  .object({
    id: z.int(),
    version,
    name: storedText,
    parent_id: z.int().nullable().describe("Null for a top category."),
    product_count: z.int().describe("With those of its subcategories. Archived products aside."),
    discount_count: z.int().describe("Discounts that name it."),
  })
  .openapi("AdminCategory");
export type AdminCategory = z.infer<typeof adminCategory>;

const categoryInput = z.object({
  name: merchantLine(MAX_TITLE_LENGTH),
  parent_id: id
    .nullable()
    .optional()
    .describe("A top category, or null for none. Stays as it is when left out."),
  gather_ids: z
    .array(id)
    .max(MAX_GATHERED_CATEGORIES)
    .optional()
    .describe("Other categories that become its subcategories, after those that it has."),
});
export type CategoryInput = z.infer<typeof categoryInput>;

const oneReply = { 200: dataReply("The category.", adminCategory) };
const listReply = {
  200: dataReply(
    "Every category, in the store's order, each top one before its subcategories.",
    z.array(adminCategory),
  ),
};

export const listCategories = forStaff.get("/api/admin/categories", {
  responses: listReply,
});

export const createCategory = forStaff.post("/api/admin/categories", {
  headers: repeatableHeaders,
  body: categoryInput,
  responses: oneReply,
});

export const changeCategory = forStaff.put("/api/admin/categories/{id}", {
  params: idParams,
  body: categoryInput.extend({ version: versionInput }),
  responses: oneReply,
});

export const moveCategory = forStaff.put("/api/admin/categories/{id}/position", {
  description: "Puts it just before another with the same parent, or last if `before_id` is null.",
  params: idParams,
  body: z.object({ before_id: id.nullable() }),
  responses: listReply,
});

export const deleteCategory = forStaff.delete("/api/admin/categories/{id}", {
  description:
    "Its products pass to its parent, or are left with no category. Its subcategories become top categories. A discount loses it as a target, and stops if it had no other.",
  params: idParams,
  responses: listReply,
});
