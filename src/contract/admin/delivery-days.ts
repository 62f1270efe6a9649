import { z } from "@hono/zod-openapi";
import { isZone } from "#domain/delivery/zones.ts";
import { MAX_MOVE_REASON_LENGTH } from "#domain/store/limits.ts";
import { dataReply } from "../envelopes.ts";
import { havanaDayInput, line, optional, text } from "../fields.ts";
import { forStaff, idParams, repeatableHeaders } from "./access.ts";
import { orderReplies } from "./orders.ts";

const namedZone = z.object({ code: z.string(), name: z.string() });

const calendarDay = z
  .object({
    day: z.iso.date(),
    open_orders: z.int().describe("Promised for this day, and neither delivered nor cancelled."),
    zones: z
      .array(
        namedZone.extend({
          is_served: z.boolean().describe("It is one of the zone's weekdays."),
          is_closed: z.boolean(),
          taken: z.int().describe("Orders that hold a place: all but the cancelled."),
          open_orders: z.int(),
          capacity: z.int().nullable(),
        }),
      )
      .describe(
        "Each schedule that serves this day or has orders on it. Orders under none count as `home` or `pickup`.",
      ),
    closed: z.array(namedZone),
  })
  .openapi("CalendarDay");
export type CalendarDay = z.infer<typeof calendarDay>;

const calendar = z.object({ today: z.iso.date(), days: z.array(calendarDay) });
export type Calendar = z.infer<typeof calendar>;

const UNKNOWN_ZONE = { es: "No hay ninguna zona con ese código.", en: "No zone has that code." };
const zoneInput = optional(text(10).refine(isZone, { params: { text: UNKNOWN_ZONE } })).describe(
  "A division's code, `pickup`, `home` for every delivery, or `all`, which is the default.",
);

const moveFields = {
  reason: optional(line(MAX_MOVE_REASON_LENGTH)).describe("Each buyer reads it in their mail."),
  any_day: z.boolean().optional().describe("Takes the day although it is full or closed."),
};

const dayMoveInput = z.object({
  zone: zoneInput,
  to: optional(havanaDayInput).describe("Left out, each order goes to its zone's next day with room."),
  ...moveFields,
  keep_open: z
    .boolean()
    .optional()
    .describe("The day is closed to new orders in that zone, unless this is true."),
});
export type DayMoveInput = z.infer<typeof dayMoveInput>;

const orderMoveInput = z.object({
  day: havanaDayInput,
  expected_day: z
    .union([havanaDayInput, z.null()])
    .optional()
    .describe("Its day as it was read. If someone has moved it since, the answer is 409."),
  ...moveFields,
});
export type OrderMoveInput = z.infer<typeof orderMoveInput>;

const movedOrder = z.object({
  id: z.int(),
  reference: z.string(),
  day: z.iso.date(),
  is_told: z.boolean().describe("False when no mail reaches its buyer, who must be told some other way."),
});
export type MovedOrder = z.infer<typeof movedOrder>;

const path = "/api/admin/delivery-days";
const params = z.object({ day: havanaDayInput });
const calendarReplies = {
  200: dataReply("The next two weeks, and any other day that is closed or has open orders.", calendar),
};

export const showCalendar = forStaff.get(path, { responses: calendarReplies, errors: [401, 403] });

export const closeDay = forStaff.put(`${path}/{day}/closure`, {
  description: "Closes a date to new orders, or opens it again. The orders that it has stay on it.",
  params,
  body: z.object({ zone: zoneInput, is_closed: z.boolean() }),
  responses: calendarReplies,
});

export const moveDay = forStaff.post(`${path}/{day}/moves`, {
  description:
    "Moves the day's open orders, all or none, and mails each buyer. A day without room answers 409.",
  params,
  headers: repeatableHeaders,
  body: dayMoveInput,
  responses: { 200: dataReply("The orders that were moved.", z.array(movedOrder)) },
});

export const moveOrder = forStaff.put("/api/admin/orders/{id}/delivery-day", {
  description: "Gives an open order another day, on any weekday, and mails its buyer.",
  params: idParams,
  body: orderMoveInput,
  responses: orderReplies,
});

export const noteTold = forStaff.put("/api/admin/orders/{id}/told-day", {
  description:
    "Says that the buyer has been told of this day, so that the order leaves `attention=untold_move`.",
  params: idParams,
  body: z.object({ day: havanaDayInput }),
  responses: orderReplies,
});
