import { z } from "@hono/zod-openapi";
import { checkoutDefaults, quote } from "./checkout.ts";
import { currency } from "./currencies.ts";
import { deliveryOffer } from "./destination.ts";
import { cartRule } from "./discounts.ts";
import { dataReply } from "./envelopes.ts";
import { paymentForm } from "./payments.ts";
import { routesTagged } from "./route.ts";
import { shipmentCalculation, shippingMethod } from "./shipping.ts";

/** Checkout's data in two calls, since each costs a kilobyte of headers. The lists seldom change, so go apart. */

const route = routesTagged("Checkout");

const checkoutLists = z.object({
  payment_forms: z.array(paymentForm),
  shipping_methods: z.array(shippingMethod),
  tariff: shipmentCalculation.shape.calculation_data,
  cart_rules: z.array(cartRule),
});
export type CheckoutLists = z.infer<typeof checkoutLists>;

export const showCheckoutLists = route.get("/api/checkout/lists", {
  responses: {
    200: dataReply(
      "The ways to pay, the shipping methods, the tariff and the cart's discount rules, as their own routes give them.",
      checkoutLists,
    ),
  },
});

const repeatedOrder = z.object({
  key: z.string().describe("Changes each time that an order is put in the cart again."),
  order_id: z.int(),
  reference: z.string(),
  recipient: z.object({ name: z.string(), phone: z.string() }),
  fields: z
    .record(z.string(), z.string())
    .describe("The fields of `POST /api/orders` that send an order to the same person and place."),
});
export type RepeatedOrder = z.infer<typeof repeatedOrder>;

const heldCode = z.object({
  code: z.string(),
  rule: cartRule.optional().describe("Left out when the code cannot be used."),
  if_applied: z.string(),
  if_not: z.string(),
});
export type HeldCode = z.infer<typeof heldCode>;

const checkoutStart = z.object({
  repeat: z.union([repeatedOrder, z.null()]).describe("The order that is being ordered again."),
  defaults: z.union([checkoutDefaults, z.null()]),
  remembered: z
    .record(z.string(), z.string())
    .optional()
    .describe(
      "For a guest whose last order had `remember`: its fields. `no_email` stands for a recipient with the buyer's email.",
    ),
  currencies: z.array(currency),
  chosen_place: z
    .string()
    .optional()
    .describe("As in `/api/destination`, or empty. Left out where delivery is the same everywhere."),
  offers: z
    .record(z.string(), deliveryOffer)
    .optional()
    .describe("By place, or by province for its other municipalities. Only those that have a schedule."),
  quote,
  coupon: heldCode
    .optional()
    .describe("The browser's code. The quotes leave it out, since the delivery decides whether it applies."),
  other_quotes: z.array(quote).describe("In each other currency that a way to pay imposes."),
});
export type CheckoutStart = z.infer<typeof checkoutStart>;

export const startCheckout = route.get("/api/checkout/start", {
  responses: {
    200: dataReply(
      "The visitor's defaults, today's rates, and their cart's cost without shipping.",
      checkoutStart,
    ),
  },
});

export const forgetRememberedGuest = route.delete("/api/checkout/remembered", {
  description:
    "This browser's checkout starts empty again, and its open orders are hidden. No order changes, and a repeat changes nothing.",
  responses: { 200: dataReply("Nobody is remembered.", z.null()) },
  errors: [419],
});
