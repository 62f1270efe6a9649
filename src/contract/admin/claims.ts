import { z } from "@hono/zod-openapi";
import { MAX_CLAIM_TEXT_LENGTH, MAX_CODE_LENGTH, MAX_PRICE, MAX_TENDERS } from "#domain/store/limits.ts";
import { claimWithPictures } from "../claims.ts";
import { amount, currencyCode, dataReply, jsonReply, pageOf } from "../envelopes.ts";
import { line, optional, pageQuery, text, wholeNumber } from "../fields.ts";
import { claim } from "../orders.ts";
import { forOwners, forStaff, idParams, pricedIn, repeatableHeaders, versionInput } from "./access.ts";
import { adminOrder } from "./orders.ts";
import { pulse } from "./pulse.ts";
import { tenderInput } from "./tenders.ts";

const listedClaim = claim.extend({
  order: z.object({ id: z.int(), reference: z.string(), buyer_name: z.string().nullable() }),
});
export type ListedClaim = z.infer<typeof listedClaim>;

const claimList = z.intersection(pageOf(listedClaim), z.object({ pulse }));
export type ClaimList = z.infer<typeof claimList>;

const refundQuote = z.object({
  amount: amount.describe("What the order's price would fall by."),
  due: amount,
  refundDue: amount,
});
export type RefundQuote = z.infer<typeof refundQuote>;

const voucherQuote = z.object({
  amount: amount.describe("What the goods cost the buyer, at today's rate. The most that staff can give."),
  currency: currencyCode.describe("The main one."),
});
export type VoucherQuote = z.infer<typeof voucherQuote>;

const adminClaim = claimWithPictures
  .extend({
    is_reopened: z.boolean().describe("Its replacement was cancelled."),
    answered_by: z.string().nullable(),
    answered_at: z.iso.datetime().nullable(),
    order: adminOrder,
    refund: refundQuote
      .nullable()
      .describe("Null once it is answered, or if the goods cost the buyer nothing."),
    proposed_voucher: voucherQuote.nullable().describe("Null once it is answered."),
  })
  .openapi("AdminClaim");
export type AdminClaim = z.infer<typeof adminClaim>;

const answerInput = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("refund"),
    version: versionInput.describe("The order's."),
    restock: z.boolean().optional().describe("True if the store has the goods and can sell them."),
    already_refunded: z.boolean().optional().describe("An earlier refund was for these goods."),
    tenders: optional(z.array(tenderInput).max(MAX_TENDERS)).describe("As in a return."),
  }),
  z.object({ kind: z.literal("replacement") }),
  z.object({
    kind: z.literal("voucher"),
    amount: optional(wholeNumber(1, MAX_PRICE)).describe(
      "In the main currency. The proposed one, unless given.",
    ),
    currency: pricedIn,
  }),
  z.object({ kind: z.literal("refusal"), reason: text(MAX_CLAIM_TEXT_LENGTH) }),
]);
export type AnswerInput = z.infer<typeof answerInput>;

const claimQuery = pageQuery.extend({
  state: optional(z.enum(["open", "answered"])).describe("Open unless given."),
});
export type ClaimQuery = z.infer<typeof claimQuery>;

const claimReply = { 200: dataReply("The claim, with its order.", adminClaim) };

export const listClaims = forStaff.get("/api/admin/claims", {
  query: claimQuery,
  responses: { 200: jsonReply("Open claims oldest first, answered ones newest first.", claimList) },
});

export const showClaim = forStaff.get("/api/admin/claims/{id}", {
  params: idParams,
  query: z.object({ already_refunded: optional(z.enum(["true"])).describe("For the refund's figures.") }),
  responses: claimReply,
});

export const answerClaim = forStaff.post("/api/admin/claims/{id}/answer", {
  description: "All or nothing, with one mail to the buyer. A claim that has its answer gets 409.",
  params: idParams,
  headers: repeatableHeaders,
  body: answerInput,
  responses: claimReply,
});

export const withdrawVoucher = forOwners.delete("/api/admin/claims/{id}/vouchers/{code}", {
  description:
    "Opens the claim again, and tells the buyer. A used voucher gets 409. A repeat changes nothing.",
  params: idParams.extend({ code: line(MAX_CODE_LENGTH) }),
  responses: claimReply,
});
