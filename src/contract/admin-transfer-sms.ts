import { createRoute, z } from "@hono/zod-openapi";
import { MAX_SMS_LENGTH } from "#domain/limits.ts";
import { forStaff } from "./admin.ts";
import { adminOrderSummary } from "./admin-orders.ts";
import { amount, currencyCode, errorReplies, jsonBody, jsonReply, writeErrors } from "./envelopes.ts";
import { text } from "./fields.ts";

const reason = z.enum(["reported_number", "amount", "phone"]);
export type MatchReason = z.infer<typeof reason>;

const smsReading = z
  .object({
    outcome: z.enum(["matches", "no_match", "already_recorded", "outgoing"]),
    transfer: z.object({ amount, currency: currencyCode, number: z.string(), phone: z.string().nullable() }),
    may_be_outgoing: z
      .boolean()
      .openapi({ description: "Payers get this wording too, and its card tells nothing." }),
    orders: z
      .array(adminOrderSummary.extend({ reasons: z.array(reason) }))
      .openapi({ description: "The likeliest first, or the one that it is recorded on." }),
  })
  .openapi("SmsReading");
export type SmsReading = z.infer<typeof smsReading>;

export const matchSms = createRoute({
  method: "post",
  path: "/api/admin/orders/sms-matches",
  ...forStaff,
  description: "Finds the orders that a Transfermóvil SMS may pay. It changes nothing and keeps nothing.",
  request: { body: jsonBody(z.object({ text: text(MAX_SMS_LENGTH) })) },
  responses: {
    200: jsonReply("What it says, and what it matches.", z.object({ data: smsReading })),
    ...errorReplies(401, 403),
    ...writeErrors,
  },
});
