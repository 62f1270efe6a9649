import { z } from "@hono/zod-openapi";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, jsonReply } from "./envelopes.ts";
import { line, optional } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Shipping");

export const shippingMethodValue = z.enum(["home_shipping", "local_pickup"]);
export type ShippingMethodValue = z.infer<typeof shippingMethodValue>;

export const shippingMethod = z
  .object({
    id: z.int(),
    value: shippingMethodValue,
    label: z.string(),
    description: z.string(),
    enabled: z.boolean(),
  })
  .openapi("ShippingMethod");
export type ShippingMethod = z.infer<typeof shippingMethod>;

const zonePrice = z.object({
  price: amount.nullable(),
  manual_prices: z.array(z.object({ currency_id: z.int(), value: z.int() })),
});

export const shipmentCalculation = z
  .object({
    id: z.literal("province_and_municipality"),
    calculation_data: z.array(
      zonePrice.extend({
        province: z.string(),
        municipalities: z.array(zonePrice.extend({ name: z.string() })),
      }),
    ),
  })
  .openapi("ShipmentCalculation");
export type ShipmentCalculation = z.infer<typeof shipmentCalculation>;

export const listShippingMethods = route.get("/api/shipping-methods", {
  responses: { 200: dataReply("Every method, usable or not.", z.array(shippingMethod)) },
});

export const showShipmentCalculation = route.get("/api/shipment-calculations/active", {
  responses: {
    200: jsonReply(
      "The tariff. `price` is a base price, so it is always in the main currency; a manual price is in its own.",
      z.object({ data: shipmentCalculation, currency: currencyCode }),
    ),
  },
});

const daysQuery = z.object({
  shipping_method: optional(shippingMethodValue).describe("Home shipping, unless given."),
  province: optional(line(MAX_NAME_LENGTH)),
  municipality: optional(line(MAX_NAME_LENGTH)),
});
export type DaysQuery = z.infer<typeof daysQuery>;

const deliveryDays = z.object({
  data: z.array(z.object({ day: z.iso.date() })),
  has_days: z
    .boolean()
    .describe("False where no day is promised. True with no days means that all are full or closed."),
});
export type DeliveryDays = z.infer<typeof deliveryDays>;

export const listDeliveryDays = route.get("/api/delivery-days", {
  description: "A place that is not served answers 422.",
  query: daysQuery,
  responses: { 200: jsonReply("The next open days, in order.", deliveryDays) },
  errors: [422],
});
