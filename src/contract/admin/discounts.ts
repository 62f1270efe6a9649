import { z } from "@hono/zod-openapi";
import { MAX_CODE_USES, MAX_DISCOUNT_TARGETS, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, jsonReply, messageBody } from "../envelopes.ts";
import { havanaDayInput, id, line, optional, wholeNumber } from "../fields.ts";
import {
  forOwners,
  idParams,
  merchantLine,
  pricedIn,
  priceInput,
  repeatableHeaders,
  storedText,
  version,
  versionInput,
} from "./access.ts";

const appliesTo = z.enum(["cart", "product", "category"]);
const kind = z.enum(["percent", "fixed"]);
const VALUE = "Basis points for a percentage; minor units of the main currency for a fixed amount.";

const discountSummary = z
  .object({
    id: z.int(),
    name: storedText,
    description: storedText,
    applies_to: appliesTo,
    target_count: z.int(),
    kind,
    value: z.int().describe(VALUE),
    minimum_order: amount,
    starts_on: z.iso.date().nullable(),
    ends_on: z.iso.date().nullable().describe("The last day on which it holds."),
    is_active: z.boolean(),
    code: z.string().nullable().describe("Null for an automatic discount."),
    link: z.string().nullable().describe("The address that applies the code."),
    max_uses: z.int().nullable(),
    max_uses_per_buyer: z.int().nullable(),
    free_delivery: z.boolean(),
    uses: z.int().describe("The orders that used its code, and are not cancelled."),
    sales: z
      .array(z.object({ amount, currency: currencyCode }))
      .describe("Those orders' totals less what was waived, in each of their currencies."),
    state: z.enum(["running", "scheduled", "used_up", "ended", "off"]),
    version,
  })
  .openapi("AdminDiscountSummary");
export type DiscountSummary = z.infer<typeof discountSummary>;

export type CodeUsage = Pick<DiscountSummary, "uses" | "sales">;

const target = z.object({ id: z.int(), name: storedText });
export type DiscountTargetName = z.infer<typeof target>;

const adminDiscount = discountSummary.extend({ targets: z.array(target) }).openapi("AdminDiscount");
export type AdminDiscount = z.infer<typeof adminDiscount>;

const discountList = z.object({ data: z.array(discountSummary), currency: currencyCode });
export type AdminDiscountList = z.infer<typeof discountList>;

/** Left out, it stays as it is, so that a program that knows no codes cannot make one automatic. */
function clearable<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | null>> {
  const blankAsNull = (value: unknown): unknown =>
    typeof value === "string" && !value.trim() ? null : value;
  return z.preprocess(blankAsNull, schema.nullable()).optional();
}

const KEPT = "Left out, it stays as it is.";

const discountInput = z.object({
  name: merchantLine(MAX_NAME_LENGTH),
  description: merchantLine(200),
  applies_to: appliesTo,
  target_ids: z.array(id).max(MAX_DISCOUNT_TARGETS).default([]),
  kind,
  value: priceInput.describe(VALUE),
  minimum_order: optional(priceInput),
  currency: pricedIn,
  starts_on: optional(havanaDayInput),
  ends_on: optional(havanaDayInput),
  is_active: z.boolean().default(true),
  code: clearable(line(MAX_NAME_LENGTH)).describe(`Null makes the discount automatic. ${KEPT}`),
  max_uses: clearable(wholeNumber(1, MAX_CODE_USES)).describe(`Null is no limit. ${KEPT}`),
  max_uses_per_buyer: clearable(wholeNumber(1, MAX_CODE_USES)).describe(`Null is no limit. ${KEPT}`),
  free_delivery: z.boolean().optional().describe(`With it, \`value\` may be 0. ${KEPT}`),
});
export type DiscountInput = z.infer<typeof discountInput>;

const path = "/api/admin/discounts";
const one = { 200: jsonReply("The discount.", z.object({ data: adminDiscount, currency: currencyCode })) };

export const listDiscounts = forOwners.get(path, {
  responses: { 200: jsonReply("Running ones first, then the newest. Vouchers are left out.", discountList) },
});

export const showDiscount = forOwners.get(`${path}/{id}`, {
  params: idParams,
  responses: one,
});

export const createDiscount = forOwners.post(path, {
  headers: repeatableHeaders,
  body: discountInput,
  responses: one,
});

export const replaceDiscount = forOwners.put(`${path}/{id}`, {
  params: idParams,
  body: discountInput.extend({ version: versionInput }),
  responses: one,
});

export const deleteDiscount = forOwners.delete(`${path}/{id}`, {
  params: idParams,
  responses: { 200: jsonReply("Orders that had it keep it.", messageBody) },
});
