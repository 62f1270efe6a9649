import { z } from "@hono/zod-openapi";
import { MAX_PARTS } from "#domain/catalog/product-limits.ts";
import { MAX_ADDRESS_LENGTH, MAX_CHANGES, MAX_NAME_LENGTH, MAX_QUANTITY } from "#domain/store/limits.ts";
import {
  amountInput,
  cubanId,
  cubanPhone,
  id,
  LEAST_QUANTITY,
  line,
  optional,
  quantityInput,
  text,
  wholeNumber,
} from "../fields.ts";
import { forStaff, idParams, repeatableHeaders, versionInput } from "./access.ts";
import { orderReplies } from "./orders.ts";

const someQuantity = quantityInput(LEAST_QUANTITY, MAX_QUANTITY);
const anyQuantity = quantityInput(0, MAX_QUANTITY);
const flag = (description: string) => z.boolean().optional().describe(description);

const restock = flag("Whether what comes off the order goes back on sale. It does unless this is false.");
const buyer_agreed = flag(
  "The buyer has agreed to pay for a weight over 10% more, or for a dearer substitute.",
);
const name = optional(line(MAX_NAME_LENGTH));

const orderChange = z
  .discriminatedUnion("kind", [
    z.object({
      kind: z.literal("quantity"),
      line_id: id,
      quantity: anyQuantity.describe(
        "At the line's own price. Any weight to three places. Zero removes the line.",
      ),
      restock,
      buyer_agreed,
      already_refunded: flag("An earlier refund was for what comes off, so it is not due again."),
    }),
    z.object({
      kind: z.literal("add"),
      product_id: id,
      quantity: someQuantity.describe("At today's price and the order's rate."),
    }),
    z.object({
      kind: z.literal("substitute"),
      line_id: id,
      product_id: id,
      quantity: someQuantity.describe("Costs the lower of what it replaces and its own total."),
      keep: optional(anyQuantity).describe("How much of the old line stays. None, unless given."),
      restock,
      buyer_agreed,
    }),
    z.object({
      kind: z.literal("part"),
      line_id: id,
      position: wholeNumber(0, MAX_PARTS - 1).describe("In the line's `parts`."),
      product_id: optional(id).describe("What takes its place. Without it, only the quantity changes."),
      quantity: anyQuantity.describe(
        "In each combo. Zero leaves it out. The combo's price can fall, and never rises.",
      ),
      restock,
    }),
    z.object({
      kind: z.literal("recipient"),
      name,
      last_name: name,
      phone: optional(cubanPhone),
      identifier: cubanId.nullable().optional().describe("Null clears it. Any field that is left out stays."),
    }),
    z.object({
      kind: z.literal("address"),
      province: line(MAX_NAME_LENGTH),
      municipality: line(MAX_NAME_LENGTH),
      address: text(MAX_ADDRESS_LENGTH),
    }),
    z.object({
      kind: z.literal("shipping"),
      amount: wholeNumber(0, 10 ** 14).describe("In the order's currency."),
    }),
  ])
  .openapi("OrderChange");
export type OrderChange = z.infer<typeof orderChange>;
export type ChangeOf<Kind extends OrderChange["kind"]> = Extract<OrderChange, { kind: Kind }>;

const amendmentInput = z.object({
  version: versionInput,
  changes: z.array(orderChange).min(1).max(MAX_CHANGES),
  charge_extra: flag("A paid order owes what is added to it. Otherwise that is waived."),
  correct_stock: flag("What the stock lacks is there all the same, and is recorded as a correction."),
  expected_total: optional(amountInput).describe("The total of the preview. Any other gets 409."),
});
export type AmendmentInput = z.infer<typeof amendmentInput>;

export const addAmendment = forStaff.post("/api/admin/orders/{id}/amendments", {
  description: "Makes all the changes or none, and tells the buyer in one mail.",
  params: idParams,
  headers: repeatableHeaders,
  body: amendmentInput,
  responses: orderReplies,
});

export const previewAmendment = forStaff.post("/api/admin/orders/{id}/amendments/preview", {
  description: "The order as that amendment would leave it, or its refusal. Nothing is stored.",
  params: idParams,
  body: amendmentInput,
  responses: orderReplies,
});
