import { z } from "@hono/zod-openapi";
import {
  MAX_LABEL_LENGTH,
  MAX_OPTIONS,
  MAX_PARTS,
  MAX_TIERS,
  MAX_TITLE_LENGTH,
} from "#domain/catalog/product-limits.ts";
import { UNITS } from "#domain/catalog/quantity.ts";
import { MAX_STOCK } from "#domain/store/limits.ts";
import { amount, quantity } from "../envelopes.ts";
import { blankAsMissing, id, LEAST_QUANTITY, line, quantityInput } from "../fields.ts";
import { priceInput, storedText } from "./access.ts";

/** How a product is sold and what it costs, as the merchant's calls give and take it. */

const unit = z.enum(UNITS);

export const ownersCost = amount
  .nullable()
  .optional()
  .describe("Of a unit, in the main currency. Null when it is unknown. Only owners get it.");

const tiers = z.array(z.object({ from: quantity, price: amount }));

const adminPart = z
  .object({
    product_id: z.int(),
    quantity,
    name: storedText,
    unit,
    image: z.string(),
    stock: quantity.nullable(),
    price: amount.describe("Of a unit, with its sale price if that holds now."),
    tiers,
    cost: ownersCost,
    is_archived: z.boolean(),
  })
  .openapi("AdminPart");
export type AdminPart = z.infer<typeof adminPart>;

export const soldAs = z.object({
  unit,
  step: quantity,
  parts: z.array(adminPart).describe("With any, it is a combo."),
  scarcest_part_id: z.int().nullable().describe("The part that sets a combo's `stock`."),
  tiers,
  max_per_order: quantity.nullable(),
  family: z.string().nullable(),
  options: z.array(z.object({ name: z.string(), value: z.string() })),
  cost: ownersCost,
});

/** Left out, it keeps its value. Null or empty text clears it. */
function clearable<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => blankAsMissing(value) ?? null, schema.nullable()).optional();
}

const positive = quantityInput(LEAST_QUANTITY, MAX_STOCK);
export const familyName = line(MAX_TITLE_LENGTH);
export const optionsInput = z
  .array(z.object({ name: line(MAX_LABEL_LENGTH), value: line(MAX_LABEL_LENGTH) }))
  .max(MAX_OPTIONS);

export const soldAsInput = z.object({
  unit: clearable(unit).describe("The price and the stock are per unit. By default, `each`."),
  step: clearable(positive).describe("Shoppers order multiples of it. By default 1, 0.5 lb or 0.1 kg."),
  parts: clearable(z.array(z.object({ product_id: id, quantity: positive })).max(MAX_PARTS)),
  tiers: clearable(z.array(z.object({ from: positive, price: priceInput })).max(MAX_TIERS)),
  max_per_order: clearable(positive),
  family: clearable(familyName).describe("The name that its variants share."),
  options: clearable(optionsInput),
  cost: clearable(priceInput).describe("Only owners may send it. A combo's is its parts'."),
});
export type SoldAsInput = z.infer<typeof soldAsInput>;
