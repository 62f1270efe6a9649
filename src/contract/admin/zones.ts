import { z } from "@hono/zod-openapi";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { MAX_ADDRESS_LENGTH, MAX_CURRENCIES } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, jsonReply } from "../envelopes.ts";
import { line, optional, text } from "../fields.ts";
import { forOwners, priceInput, version, versionInput } from "./access.ts";

const zone = z
  .object({
    code: z.string(),
    name: z.string(),
    price: amount.nullable().describe("Its own. A municipality without one has its province's."),
    manual_prices: z.record(z.string(), z.int()).describe("Minor units, by currency code."),
    is_paused: z.boolean(),
    version,
  })
  .openapi("Zone");
export type Zone = z.infer<typeof zone>;

const provinceSummary = zone.extend({
  municipality_count: z.int(),
  served_count: z.int().describe("The municipalities that checkout offers now."),
  price_range: z.object({ min: amount, max: amount }).nullable().describe("Among those."),
});
export type ProvinceSummary = z.infer<typeof provinceSummary>;

const pickup = z.object({ address: z.string().nullable(), version });
export type Pickup = z.infer<typeof pickup>;

const zoneBoard = z.object({ data: z.array(provinceSummary), currency: currencyCode, pickup, version });
export type ZoneBoard = z.infer<typeof zoneBoard>;

const provinceZones = z.object({
  data: zone.extend({ municipalities: z.array(zone) }),
  currency: currencyCode,
  other_currencies: z.array(
    z.object({ short_name: currencyCode, exchange_rate: z.string(), price_step: z.int() }),
  ),
});
export type ProvinceZones = z.infer<typeof provinceZones>;

const zoneInput = z.object({
  price: optional(priceInput),
  manual_prices: z
    .record(text(20), priceInput)
    .refine((prices) => Object.keys(prices).length <= MAX_CURRENCIES)
    .default({}),
  version: versionInput,
});
export type ZoneInput = z.infer<typeof zoneInput>;

const coverageInput = z.object({
  provinces: z.array(z.enum(PROVINCES.map(({ code }) => code))).max(PROVINCES.length),
  price: optional(priceInput).describe("Left out, each keeps the price that it has."),
  version: versionInput,
});
export type CoverageInput = z.infer<typeof coverageInput>;

const pickupInput = z.object({
  address: line(MAX_ADDRESS_LENGTH).nullable().describe("Null turns pickup off."),
  version: versionInput,
});
export type PickupInput = z.infer<typeof pickupInput>;

const path = "/api/admin/zones";
const params = z.object({ code: text(10).openapi({ description: "A division's code.", example: "23" }) });
const board = { 200: jsonReply("Every province, west to east, and pickup.", zoneBoard) };
const zoneReplies = { 200: dataReply("The zone as it now stands.", zone) };

export const listZones = forOwners.get(path, {
  responses: board,
});

export const setCoverage = forOwners.put(path, {
  description: "Delivers only in these provinces. Any other that has prices is paused, and keeps them.",
  body: coverageInput,
  responses: board,
});

export const showProvince = forOwners.get(`${path}/{code}`, {
  params,
  responses: { 200: jsonReply("A province and its municipalities.", provinceZones) },
});

export const priceZone = forOwners.put(`${path}/{code}`, {
  params,
  body: zoneInput,
  responses: zoneReplies,
});

export const pauseZone = forOwners.put(`${path}/{code}/pause`, {
  params,
  body: z.object({ is_paused: z.boolean() }),
  responses: zoneReplies,
});

export const setPickup = forOwners.put("/api/admin/pickup", {
  body: pickupInput,
  responses: { 200: dataReply("Pickup as it now stands.", pickup) },
});
