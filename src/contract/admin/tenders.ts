import { z } from "@hono/zod-openapi";
import { readRate } from "#domain/money/rates.ts";
import { MAX_AMOUNT, MAX_PRICE_STEP, MAX_TENDERS } from "#domain/store/limits.ts";
import { amount, currencyCode } from "../envelopes.ts";
import { amountInput, line, optional, refuse, text, wholeNumber } from "../fields.ts";

const rateInput = z
  .preprocess((value) => (typeof value === "number" ? String(value) : value), text(30))
  .transform(
    (typed, context) =>
      readRate(typed) ??
      refuse(context, {
        es: "Escribe la tasa como un número mayor que cero.",
        en: "Type the rate as a number above zero.",
      }),
  )
  .openapi({
    type: "string",
    example: "490",
    description:
      "Pesos for a unit of the other currency, if either is CUP. Otherwise units of this one for one of the order's.",
  });

const exchangeInput = z.object({
  currency: optional(line(10)).describe("The order's, unless given."),
  rate: optional(rateInput),
});

export const tenderInput = exchangeInput.extend({
  amount: wholeNumber(1, MAX_AMOUNT).describe("What was handed over, in minor units."),
  method: z.enum(["cash", "transfer"]),
  receipt: optional(line(60)).describe("The transaction's number. With it, a repeat counts once."),
});

export const tendered = z.object({
  tenders: z
    .array(tenderInput)
    .min(1)
    .max(MAX_TENDERS)
    .describe("One with no `rate` takes that of the order's day."),
  change_in: optional(z.array(exchangeInput).max(2)).describe(
    "The currency of the change. With two, the first gives whole units and the second the rest.",
  ),
});
export type Tendered = z.infer<typeof tendered>;

export const collectionInput = tendered.extend({
  expected_paid: amountInput.describe(
    "The order's `paid` as it was read. If it is another, the answer is 409.",
  ),
  expected_due: optional(amountInput).describe(
    "Likewise for its `due`, from which the change was worked out. Only with 0 is money taken for an order that owes none.",
  ),
});
export type CollectionInput = z.infer<typeof collectionInput>;

export const exchanges = z
  .array(z.object({ currency: currencyCode, rate: z.string().nullable(), step: z.int() }))
  .describe(
    "The order's currency, then the store's others with the rate of the order's day and their price step.",
  );

const exchangesSeen = z
  .array(
    z.object({
      currency: z.string().regex(/^[A-Z]{2,6}$/),
      rate: optional(rateInput),
      step: wholeNumber(1, MAX_PRICE_STEP),
    }),
  )
  .max(100);

export const collected = tendered.extend({
  expected_due: optional(amountInput).describe("The `due` from which the change was worked out."),
  exchanges: optional(exchangesSeen).describe("The delivery's, as the courier saw them."),
});
export type Collected = z.infer<typeof collected>;

export const paysWith = z
  .object({ amount, currency: currencyCode })
  .nullable()
  .describe("The cash that the buyer said they will hand over.");

export const changeGiven = z.array(z.object({ amount, currency: currencyCode, rate: z.string().nullable() }));
