import { z } from "@hono/zod-openapi";
import { MAX_PARTS } from "#domain/catalog/product-limits.ts";
import { MAX_NAME_LENGTH, MAX_QUANTITY, MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, jsonReply, quantity, weighedIn } from "../envelopes.ts";
import { id, LEAST_QUANTITY, line, optional, quantityInput, wholeNumber } from "../fields.ts";
import { forStaff, idParams } from "./access.ts";

/** What staff look up before they amend an order. */

const substitute = z
  .object({
    id: z.int(),
    name: z.string(),
    is_similar: z.boolean().describe("Of the missing product's family, or the same goods."),
    image: z.string().optional(),
    unit: weighedIn,
    stock: quantity.nullable().describe("Null when it is not counted."),
    computed_price: amount.describe("Today's, at the order's rate."),
    tiers: z.array(z.object({ from: quantity, price: amount })),
    quantity: quantity.describe("The proposal: about as much as is missing. For a part, in each combo."),
  })
  .openapi("Substitute");
export type Substitute = z.infer<typeof substitute>;

const substituteQuery = z.object({
  line_id: optional(id).describe("What is missing. Without it, `search` finds products to add."),
  position: optional(wholeNumber(0, MAX_PARTS - 1)).describe("In the line's `parts`."),
  quantity: optional(quantityInput(LEAST_QUANTITY, MAX_QUANTITY)).describe(
    "How much is missing. All of it, unless given.",
  ),
  search: optional(line(MAX_SEARCH_LENGTH)),
});
export type SubstituteQuery = z.infer<typeof substituteQuery>;

export const listSubstitutes = forStaff.get("/api/admin/orders/{id}/substitutes", {
  description:
    "Products in stock that match `search`. Without one: the line's family, the same goods, then its category.",
  params: idParams,
  query: substituteQuery,
  responses: {
    200: jsonReply("The likeliest first.", z.object({ data: z.array(substitute), currency: currencyCode })),
  },
  errors: [401, 403, 404, 409, 422],
});

const place = z.object({ province: line(MAX_NAME_LENGTH), municipality: line(MAX_NAME_LENGTH) });
export type Place = z.infer<typeof place>;

export const showDeliveryPrice = forStaff.get("/api/admin/orders/{id}/delivery-price", {
  description: "What the tariff asks for a place, at the order's rate.",
  params: idParams,
  query: place,
  responses: {
    200: dataReply(
      "The amount is null where the store does not deliver.",
      z.object({ amount: amount.nullable(), currency: currencyCode }),
    ),
  },
  errors: [401, 403, 404, 409, 422],
});
