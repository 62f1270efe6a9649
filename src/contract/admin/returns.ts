import { z } from "@hono/zod-openapi";
import { MAX_ORDER_LINES, MAX_QUANTITY, MAX_TENDERS } from "#domain/store/limits.ts";
import { amount, dataReply } from "../envelopes.ts";
import { id, optional, quantityInput } from "../fields.ts";
import { forStaff, idParams, repeatableHeaders, versionInput } from "./access.ts";
import { orderReplies } from "./orders.ts";
import { tenderInput } from "./tenders.ts";

const returnedLine = z.object({
  line_id: id,
  quantity: quantityInput(0, MAX_QUANTITY).describe("How much of the line comes back."),
  restock: z.boolean().optional().describe("Whether it goes back on sale. It does unless this is false."),
});

const returnedGoods = z.object({
  version: versionInput,
  lines: z.array(returnedLine).min(1).max(MAX_ORDER_LINES),
  already_refunded: z
    .boolean()
    .optional()
    .describe("An earlier refund was for these goods, so it is not due again."),
});
export type ReturnedGoods = z.infer<typeof returnedGoods>;

const returnInput = returnedGoods.extend({
  tenders: optional(z.array(tenderInput).max(MAX_TENDERS)).describe(
    "The money handed back, up to what is due back. What they leave stays due.",
  ),
});
export type ReturnInput = z.infer<typeof returnInput>;

const returnQuote = z
  .object({
    is_void: z.boolean().describe("Everything comes back, which cancels the order."),
    due: amount,
    refundDue: amount,
  })
  .openapi("ReturnQuote");
export type ReturnQuote = z.infer<typeof returnQuote>;

export const addReturn = forStaff.post("/api/admin/orders/{id}/returns", {
  description:
    "Takes back goods of a delivered order and records their refund, all or nothing. If all come back, the order is cancelled.",
  params: idParams,
  headers: repeatableHeaders,
  body: returnInput,
  responses: orderReplies,
});

export const quoteReturn = forStaff.post("/api/admin/orders/{id}/returns/quote", {
  description: "What either side would owe after that return, or its refusal. Nothing is stored.",
  params: idParams,
  body: returnedGoods,
  responses: { 200: dataReply("The figures.", returnQuote) },
});
