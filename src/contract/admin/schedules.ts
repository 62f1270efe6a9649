import { z } from "@hono/zod-openapi";
import { MAX_DAY_CAPACITY, MAX_LEAD_DAYS } from "#domain/store/limits.ts";
import { amount, currencyCode, jsonReply } from "../envelopes.ts";
import { optional, text, wholeNumber } from "../fields.ts";
import { forOwners, pricedIn, priceInput, version, versionInput } from "./access.ts";

const zoneSchedule = z
  .object({
    code: z.string(),
    name: z.string(),
    source: z
      .enum(["own", "province", "none"])
      .describe("Whose values these are. With `none` the zone promises no day and has no thresholds."),
    weekdays: z.array(z.int()),
    lead_days: z.int(),
    cutoff: z.string().nullable(),
    capacity: z.int().nullable(),
    minimum_order: amount.nullable(),
    free_from: amount.nullable(),
    version,
  })
  .openapi("Schedule");
export type ShownSchedule = z.infer<typeof zoneSchedule>;

const CLOCK = {
  es: "Escribe la hora de 00:00 a 23:59, como 16:00.",
  en: "Enter a time from 00:00 to 23:59, such as 16:00.",
};
const clockInput = text(8)
  .transform((typed) => typed.replace(/^(\d:)/, "0$1").replace(/^(\d\d:\d\d):00$/, "$1"))
  .refine((time) => /^([01]\d|2[0-3]):[0-5]\d$/.test(time), { params: { text: CLOCK } })
  .openapi({ type: "string", example: "16:00" });

const scheduleInput = z.object({
  weekdays: optional(z.array(wholeNumber(1, 7)).max(7)).describe(
    "1 is Monday. With none, only the thresholds apply.",
  ),
  lead_days: optional(wholeNumber(0, MAX_LEAD_DAYS)).describe(
    "0, the default, delivers on the day of the order.",
  ),
  cutoff: optional(clockInput).describe("In Havana. From then on, an order counts as the next day's."),
  capacity: optional(wholeNumber(1, MAX_DAY_CAPACITY)).describe("Orders a day."),
  minimum_order: optional(priceInput).describe("Of the subtotal after discounts, in the main currency."),
  free_from: optional(priceInput).describe("Delivery is free from this subtotal after discounts."),
  currency: pricedIn,
  version: optional(versionInput),
});
export type ScheduleInput = z.infer<typeof scheduleInput>;

const path = "/api/admin/zones/{code}/schedule";
const params = z.object({
  code: text(10).openapi({ description: "A division's code, or `pickup`.", example: "23" }),
});
const scheduleReply = z.object({ data: zoneSchedule, currency: currencyCode });
export type ScheduleReply = z.infer<typeof scheduleReply>;
const replies = { 200: jsonReply("What holds in the zone now.", scheduleReply) };

const scheduleList = z.object({ data: z.array(zoneSchedule), currency: currencyCode });
export type ScheduleList = z.infer<typeof scheduleList>;

export const listSchedules = forOwners.get("/api/admin/schedules", {
  responses: { 200: jsonReply("The zones that have their own.", scheduleList) },
  errors: [401, 403],
});

export const showSchedule = forOwners.get(path, { params, responses: replies });

export const setSchedule = forOwners.put(path, {
  description: "Replaces the whole schedule. Orders keep the days that they were promised.",
  params,
  body: scheduleInput,
  responses: replies,
});

export const removeSchedule = forOwners.delete(path, {
  description: "A municipality then has its province's.",
  params,
  responses: replies,
});
