import { z } from "@hono/zod-openapi";
import { MAX_SMS_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply } from "../envelopes.ts";
import { text } from "../fields.ts";
import { forStaff } from "./access.ts";
import { adminOrderSummary } from "./orders.ts";

const reason = z.enum(["reported_number", "amount", "phone"]);
export type MatchReason = z.infer<typeof reason>;

const doubt = z.enum(["no_destination", "nothing_on_file", "currency"]);
export type SmsDoubt = z.infer<typeof doubt>;

const destination = z.object({
  kind: z.enum(["card", "wallet"]),
  number: z.string().nullable().describe("X hides a digit. Null is the phone's own wallet."),
  is_own: z.boolean().nullable().describe("Whether it is the store's. Null is unknown."),
  forms: z.array(z.string()).describe("The names of the transfer forms that have it."),
});

const smsReading = z
  .object({
    outcome: z
      .enum(["matches", "no_match", "already_recorded", "outgoing", "unverified"])
      .describe(
        "Only `matches` can be recorded as it is. `outgoing` is a sender's receipt, or money that went to someone else.",
      ),
    doubt: doubt.nullable().describe("Why it is `unverified`."),
    transfer: z.object({
      amount,
      currency: currencyCode.describe("The one to record it in."),
      written_currency: currencyCode.describe("An SMS says USD for MLC too."),
      number: z.string(),
      phone: z.string().nullable(),
    }),
    destination: destination.nullable(),
    may_be_outgoing: z.boolean().describe("Payers get this wording too, and its card tells nothing."),
    orders: z
      .array(
        adminOrderSummary.extend({
          reasons: z.array(reason),
          rate: z.string().nullable().describe("To record it at, if the order is in another currency."),
          value: amount.describe("What it would pay of the order, in the order's currency."),
        }),
      )
      .describe("The likeliest first, or the one that it is recorded on."),
  })
  .openapi("SmsReading");
export type SmsReading = z.infer<typeof smsReading>;

export const matchSms = forStaff.post("/api/admin/orders/sms-matches", {
  description: "Finds the orders that a Transfermóvil SMS may pay. It changes nothing and keeps nothing.",
  body: z.object({ text: text(MAX_SMS_LENGTH) }),
  responses: { 200: dataReply("What it says, and what it matches.", smsReading) },
  errors: [401, 403],
});
