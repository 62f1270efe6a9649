import { z } from "@hono/zod-openapi";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { dataReply, quantity, weighedIn } from "../envelopes.ts";
import { havanaDayInput, line, optional } from "../fields.ts";
import { forStaff, idParams } from "./access.ts";

/** What staff look up before they give a day, close one or pack for one. */

const dayChoices = z
  .object({
    today: z.iso.date(),
    has_days: z.boolean().describe("False where no day is promised."),
    days: z.array(
      z.object({
        day: z.iso.date(),
        obstacle: z
          .enum(["closed", "full", "late", "unserved"])
          .optional()
          .describe("Why a shopper is not offered it."),
      }),
    ),
  })
  .openapi("DayChoices");
export type DayChoices = z.infer<typeof dayChoices>;

const choiceReplies = { 200: dataReply("The next two weeks, and the open days after them.", dayChoices) };

const choiceQuery = z.object({
  shipping_method: optional(z.enum(["home_shipping", "local_pickup"])).describe(
    "Home shipping, unless given.",
  ),
  province: optional(line(MAX_NAME_LENGTH)),
  municipality: optional(line(MAX_NAME_LENGTH)),
});
export type DayChoiceQuery = z.infer<typeof choiceQuery>;

export const listDaysForSale = forStaff.get("/api/admin/selling/days", {
  description: "The days that a new order to that place could be given.",
  query: choiceQuery,
  responses: choiceReplies,
  errors: [401, 403, 422],
});

export const listDaysForOrder = forStaff.get("/api/admin/orders/{id}/days", {
  description: "The days that it could be moved to. Notice and cut-off do not bind a move.",
  params: idParams,
  responses: choiceReplies,
});

const dayZone = z.object({
  code: z.string(),
  name: z.string(),
  open_orders: z.int().describe("Of that day, with those of the zones inside it."),
  is_closed: z.boolean().describe("By itself, or by a zone that holds it."),
});
export type DayZone = z.infer<typeof dayZone>;

export const listZonesOfDay = forStaff.get("/api/admin/delivery-days/{day}/zones", {
  description: "What can be closed or moved: each zone that promises days, or has orders on this one.",
  params: z.object({ day: havanaDayInput }),
  responses: { 200: dataReply("Each zone before those inside it.", z.array(dayZone)) },
  errors: [401, 403, 404, 422],
});

const goodsToPack = z
  .object({
    today: z.iso.date(),
    days: z.array(z.iso.date().nullable()).describe("All that have something to pack. Null is no day."),
    deliveries: z.int(),
    pickups: z.int(),
    unconfirmed: z.int().describe("Pending orders, which are not counted."),
    products: z.array(
      z.object({
        name: z.string(),
        unit: weighedIn,
        quantity,
        for_pickup: quantity.describe("Of `quantity`."),
        packed: quantity.describe("Of `quantity`: in orders that the queue has as ready to deliver."),
      }),
    ),
  })
  .openapi("GoodsToPack");
export type GoodsToPack = z.infer<typeof goodsToPack>;

export const showGoodsToPack = forStaff.get("/api/admin/goods-to-pack", {
  description: "Adds up the confirmed orders that have not left the store. A combo counts as its parts.",
  query: z.object({
    day: optional(z.union([havanaDayInput, z.literal("none")])).describe(
      "`none` is the orders with no day. Left out, every order counts.",
    ),
  }),
  responses: { 200: dataReply("The total of each product, by name.", goodsToPack) },
  errors: [401, 403, 422],
});
