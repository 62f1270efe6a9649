import { z } from "@hono/zod-openapi";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { cartRule } from "./discounts.ts";
import { amount, dataReply } from "./envelopes.ts";
import { line, optional } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Shipping");

const PLACE = "A province and its municipality, as `Holguín|Gibara`, or `local_pickup`.";

const threshold = z.int().nullable().describe("In minor units of the main currency.");

export const deliveryOffer = z
  .object({
    minimum_order: threshold,
    free_from: threshold,
    days: z
      .array(z.object({ day: z.iso.date(), until: z.iso.datetime().describe("Its cut-off.") }))
      .optional()
      .describe("The next open days. Left out where no day is promised."),
  })
  .openapi("DeliveryOffer");
export type DeliveryOffer = z.infer<typeof deliveryOffer>;

export const destination = z
  .object({
    place: z.string().describe(PLACE),
    refusal: z.string().optional().describe("Why nothing can be ordered for this place."),
    price: amount.optional().describe("Of a delivery that is not free. Left out with a refusal."),
    offer: deliveryOffer.optional().describe("Left out where there is no schedule."),
    cart_rules: z
      .array(cartRule)
      .optional()
      .describe("For comparing a cart in another currency with the offer's thresholds."),
  })
  .openapi("Destination");
export type Destination = z.infer<typeof destination>;

const reply = dataReply(
  "Where the visitor's orders go, and on what terms. Null until they say.",
  z.union([destination, z.null()]),
);

export const showDestination = route.get("/api/destination", { responses: { 200: reply } });

export const chooseDestination = route.put("/api/destination", {
  description: "The choice is kept in a cookie. A place that is not served can be chosen.",
  body: z.object({
    place: optional(line(MAX_NAME_LENGTH)).describe(`${PLACE} Left out, the choice is cleared.`),
  }),
  responses: { 200: reply },
});
