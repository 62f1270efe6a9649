import { z } from "@hono/zod-openapi";
import { MAX_LABEL_LENGTH, MAX_STOCK_NOTE_LENGTH } from "#domain/catalog/product-limits.ts";
import { MANUAL_STOCK_REASONS, STOCK_REASONS } from "#domain/catalog/stock-reasons.ts";
import { MAX_STOCK } from "#domain/store/limits.ts";
import { dataReply, pageOf, quantity } from "../envelopes.ts";
import { line, optional, pageQuery, quantityInput } from "../fields.ts";
import { forStaff, idParams, pricedIn, priceInput, repeatableHeaders } from "./access.ts";
import { productReplies, stockCount } from "./products.ts";
import { ownersCost } from "./sold-as.ts";

const stockMovement = z
  .object({
    id: z.int(),
    change: quantity,
    stock_after: quantity.nullable().describe("Null when it was not counted, or not recorded."),
    reason: z.enum(STOCK_REASONS),
    note: z.string().nullable(),
    supplier: z.string().nullable(),
    cost: ownersCost,
    user_name: z.string().nullable(),
    order: z.object({ id: z.int(), reference: z.string() }).nullable(),
    created_at: z.iso.datetime(),
  })
  .openapi("StockMovement");
export type StockMovement = z.infer<typeof stockMovement>;

const note = optional(line(MAX_STOCK_NOTE_LENGTH));

const movementInput = z.object({
  change: quantityInput(-MAX_STOCK, MAX_STOCK).describe("Negative to remove units."),
  reason: z.enum(MANUAL_STOCK_REASONS),
  note,
  supplier: optional(line(MAX_LABEL_LENGTH)).describe("For goods received."),
  cost: optional(priceInput).describe(
    "Of a unit received. It moves the product's cost to the weighted average. Only owners may send it.",
  ),
  currency: pricedIn,
});
export type MovementInput = z.infer<typeof movementInput>;

export const countStock = forStaff.put("/api/admin/products/{id}/stock", {
  params: idParams,
  body: stockCount.extend({ note }),
  responses: productReplies,
});

export const moveStock = forStaff.post("/api/admin/products/{id}/stock-movements", {
  description: "Adds units to whatever there is now, or removes them.",
  params: idParams,
  headers: repeatableHeaders,
  body: movementInput,
  responses: productReplies,
});

export const listMovements = forStaff.get("/api/admin/products/{id}/stock-movements", {
  params: idParams,
  query: pageQuery,
  responses: { 200: dataReply("Newest first.", pageOf(stockMovement)) },
});

export const listSuppliers = forStaff.get("/api/admin/suppliers", {
  responses: {
    200: dataReply("The names given with goods received, the latest first.", z.array(z.string())),
  },
});
