import { z } from "@hono/zod-openapi";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import { MAX_AMOUNT, MAX_TILL_NOTE_LENGTH } from "#domain/store/limits.ts";
import { ROLES } from "#domain/store/roles.ts";
import { TILL_ENTRY_KINDS } from "#domain/till/entry-kinds.ts";
import { amount, currencyCode, dataReply, pageOf } from "../envelopes.ts";
import { havanaDayInput, id, line, optional, pageQuery, text, wholeNumber } from "../fields.ts";
import { forStaff, idParams, repeatableHeaders, version, versionInput } from "./access.ts";

const signed = z.int().describe("In minor units. It may be negative.");
const sum = z.object({ currency: currencyCode, amount });
const method = z.enum(PAYMENT_KINDS);

const figures = z.object({
  drawers: z
    .array(
      z.object({
        currency: currencyCode,
        float: amount,
        collected: amount,
        change: amount,
        refunded: amount,
        put_in: amount,
        taken_out: amount,
        expected: signed,
      }),
    )
    .describe("The cash, by currency."),
  takings: z
    .array(
      z.object({
        person: z.object({ id: z.int(), name: z.string(), role: z.enum(ROLES) }).nullable(),
        method,
        currency: currencyCode,
        amount: signed,
        handed_in: amount.nullable(),
      }),
    )
    .describe("The ledger by person, method and currency, less change and refunds."),
});

const tillClose = z
  .object({
    id: z.int(),
    day: z.iso.date(),
    closed_at: z.iso.datetime(),
    closed_by: z.object({ name: z.string(), role: z.enum(ROLES) }),
    ...figures.shape,
    counts: z.array(
      z.object({ currency: currencyCode, expected: signed, counted: amount, difference: signed }),
    ),
    note: z.string().nullable(),
  })
  .openapi("TillClose");
export type TillClose = z.infer<typeof tillClose>;

const tillEntry = z.object({
  id: z.int(),
  kind: z.enum(TILL_ENTRY_KINDS),
  ...sum.shape,
  reason: z.string().nullable(),
  person: z.string().nullable().describe("Whose hand-in it is."),
  recorded_by: z.string(),
  recorded_at: z.iso.datetime(),
  voided_by: z.string().nullable(),
  is_after_close: z.boolean(),
  can_void: z.boolean(),
});
export type TillEntry = z.infer<typeof tillEntry>;

const till = z
  .object({
    day: z.iso.date(),
    today: z.iso.date(),
    first_day: z.iso.date().nullable().describe("The earliest that the caller may see. Null for an owner."),
    version,
    currencies: z.array(currencyCode).describe("Those that cash can be noted in."),
    ...figures.shape,
    has_float: z.boolean(),
    can_set_float: z.boolean(),
    proposed_float: z.array(sum).describe("What the last close of an earlier day counted."),
    entries: z.array(tillEntry),
    closes: z.array(tillClose).describe("The earliest first."),
    since_close: z.array(z.object({ method, currency: currencyCode, amount: signed })),
    open_days: z.array(z.iso.date()).describe("With today: the recent days whose cash no close covers."),
    since_midnight: z
      .array(z.object({ currency: currencyCode, amount: signed }))
      .describe("With yesterday: the cash that has moved today, which is not to be counted."),
  })
  .openapi("Till");
export type Till = z.infer<typeof till>;

const day = optional(havanaDayInput).describe("Today, unless given.");
const sumInput = z.object({ currency: line(10), amount: wholeNumber(0, MAX_AMOUNT) });
const sumsInput = z.array(sumInput).min(1).max(50);

const floatInput = z.object({ day, amounts: sumsInput });
export type FloatInput = z.infer<typeof floatInput>;

const entryInput = sumInput.extend({
  day,
  kind: z.enum(["out", "in", "hand_in"]),
  reason: optional(line(MAX_TILL_NOTE_LENGTH)).describe("Needed for `out` and `in`."),
  person_id: optional(id).describe("Needed for `hand_in`."),
});
export type TillEntryInput = z.infer<typeof entryInput>;

const closeInput = z.object({
  day: havanaDayInput,
  version: versionInput,
  counted: sumsInput.describe("One for each of the day's `drawers`."),
  note: optional(text(MAX_TILL_NOTE_LENGTH)),
});
export type CloseInput = z.infer<typeof closeInput>;

const responses = { 200: dataReply("The day's till.", till) };

export const showTill = forStaff.get("/api/admin/till", { query: z.object({ day }), responses });

export const setFloat = forStaff.put("/api/admin/till/float", {
  description: "Sets the opening float of each currency that it names.",
  body: floatInput,
  responses,
});

export const addEntry = forStaff.post("/api/admin/till/entries", {
  description: "Notes cash taken out, put in, or handed in by one person.",
  headers: repeatableHeaders,
  body: entryInput,
  responses,
});

export const voidEntry = forStaff.delete("/api/admin/till/entries/{id}", {
  description: "The entry stops counting, and stays in the list.",
  params: idParams,
  responses,
});

export const closeTill = forStaff.post("/api/admin/till/closes", {
  description: "Stores the day's figures with what was counted. Earlier closes of the day are kept.",
  headers: repeatableHeaders,
  body: closeInput,
  responses,
});

export const listCloses = forStaff.get("/api/admin/till/closes", {
  query: pageQuery,
  responses: { 200: dataReply("The latest first. Staff get only recent days'.", pageOf(tillClose)) },
});
