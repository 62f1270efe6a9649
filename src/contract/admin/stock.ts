import { createRoute, z } from "@hono/zod-openapi";
import { MAX_STOCK_NOTE_LENGTH } from "#domain/catalog/product-limits.ts";
import { MANUAL_STOCK_REASONS, STOCK_REASONS } from "#domain/catalog/stock-reasons.ts";
import { MAX_STOCK } from "#domain/store/limits.ts";
import { jsonBody, jsonReply, pageOf } from "../envelopes.ts";
import { line, optional, pageQuery, wholeNumber } from "../fields.ts";
import { adminReadErrors, forStaff, idParams, repeatableHeaders } from "./access.ts";
import { productWriteReplies, stockCount } from "./products.ts";

const stockMovement = z
  .object({
    id: z.int(),
    change: z.int(),
    stock_after: z
      .int()
      .nullable()
      .openapi({ description: "Null when it was not counted, or not recorded." }),
    reason: z.enum(STOCK_REASONS),
    note: z.string().nullable(),
    user_name: z.string().nullable(),
    order: z.object({ id: z.int(), reference: z.string() }).nullable(),
    created_at: z.iso.datetime(),
  })
  .openapi("StockMovement");
export type StockMovement = z.infer<typeof stockMovement>;

const note = optional(line(MAX_STOCK_NOTE_LENGTH));

const movementInput = z.object({
  change: wholeNumber(-MAX_STOCK, MAX_STOCK).openapi({ description: "Negative to remove units." }),
  reason: z.enum(MANUAL_STOCK_REASONS),
  note,
});
export type MovementInput = z.infer<typeof movementInput>;

export const countStock = createRoute({
  method: "put",
  path: "/api/admin/products/{id}/stock",
  ...forStaff,
  request: { params: idParams, body: jsonBody(stockCount.extend({ note })) },
  responses: productWriteReplies,
});

export const moveStock = createRoute({
  method: "post",
  path: "/api/admin/products/{id}/stock-movements",
  ...forStaff,
  description: "Adds units to whatever there is now, or removes them.",
  request: { params: idParams, headers: repeatableHeaders, body: jsonBody(movementInput) },
  responses: productWriteReplies,
});

export const listMovements = createRoute({
  method: "get",
  path: "/api/admin/products/{id}/stock-movements",
  ...forStaff,
  request: { params: idParams, query: pageQuery },
  responses: {
    200: jsonReply("Newest first.", z.object({ data: pageOf(stockMovement) })),
    ...adminReadErrors,
  },
});
