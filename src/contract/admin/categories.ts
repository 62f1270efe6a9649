import { createRoute, z } from "@hono/zod-openapi";
import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { jsonBody, jsonReply } from "../envelopes.ts";
import { id } from "../fields.ts";
import {
  adminReadErrors,
  adminWriteErrors,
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
    product_count: z.int().openapi({ description: "Archived products aside." }),
    discount_count: z.int().openapi({ description: "Discounts that name it." }),
  })
  .openapi("AdminCategory");
export type AdminCategory = z.infer<typeof adminCategory>;

const categoryInput = z.object({ name: merchantLine(MAX_TITLE_LENGTH) });
const oneReply = { 200: jsonReply("The category.", z.object({ data: adminCategory })), ...adminWriteErrors };
const listReply = jsonReply(
  "Every category, in the store's order.",
  z.object({ data: z.array(adminCategory) }),
);

export const listCategories = createRoute({
  method: "get",
  path: "/api/admin/categories",
  ...forStaff,
  responses: { 200: listReply, ...adminReadErrors },
});

export const createCategory = createRoute({
  method: "post",
  path: "/api/admin/categories",
  ...forStaff,
  request: { headers: repeatableHeaders, body: jsonBody(categoryInput) },
  responses: oneReply,
});

export const renameCategory = createRoute({
  method: "put",
  path: "/api/admin/categories/{id}",
  ...forStaff,
  request: { params: idParams, body: jsonBody(categoryInput.extend({ version: versionInput })) },
  responses: oneReply,
});

export const moveCategory = createRoute({
  method: "put",
  path: "/api/admin/categories/{id}/position",
  ...forStaff,
  description: "Puts it just before another, or last if `before_id` is null.",
  request: { params: idParams, body: jsonBody(z.object({ before_id: id.nullable() })) },
  responses: { 200: listReply, ...adminWriteErrors },
});

export const deleteCategory = createRoute({
  method: "delete",
  path: "/api/admin/categories/{id}",
  ...forStaff,
  description:
    "Its products stay, with no category. A discount loses it as a target, and stops if it had no other.",
  request: { params: idParams },
  responses: { 200: listReply, ...adminWriteErrors },
});
