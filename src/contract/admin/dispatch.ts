import { z } from "@hono/zod-openapi";
import { ORDER_STATES } from "#domain/orders/order-states.ts";
import { REPORT_OUTCOMES } from "#domain/orders/road-reports.ts";
import { MAX_COURIER_NOTE_LENGTH, MAX_DELIVERIES_ON_SHEET, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply } from "../envelopes.ts";
import { amountInput, havanaDayInput, id, line, optional, text } from "../fields.ts";
import { order, orderStatus } from "../orders.ts";
import { forCouriers, forStaff, idParams, repeatableHeaders } from "./access.ts";
import { courier, expectedHistory, previousState } from "./orders.ts";
import { pulse } from "./pulse.ts";
import { changeGiven, collected, collectionInput, exchanges, paysWith, tenderInput } from "./tenders.ts";

const phone = { phone: z.string(), phoneFormatted: z.string(), is_mobile: z.boolean() };

/** What a courier needs, and nothing about the buyer. */
const delivery = z
  .object({
    id: z.int(),
    reference: z.string(),
    status: orderStatus,
    version: z.string().describe("For a report. Changes when the order is amended or gets another day."),
    day: z.iso.date().nullable().describe("The day that was promised."),
    missed_at: z.iso.datetime().nullable().describe("Nobody was home. It is then on no courier's own sheet."),
    courier_note: z.string().nullable(),
    second_phone: z.object(phone).nullable(),
    is_gift: z.boolean().describe("No price is to be shown at the door, but for the money due."),
    received_by: z.string().nullable(),
    history_length: z.int(),
    previous_state: previousState,
    is_delivery_final: z.boolean().describe("Once delivered, it can take no step back."),
    has_email: z.boolean().describe("Without one, nobody is mailed about its steps."),
    courier: courier.nullable(),
    recipient: z.object({ name: z.string(), last_name: z.string(), ...phone }).nullable(),
    province: z.string().nullable(),
    municipality: z.string().nullable(),
    address: z.string().nullable(),
    products: z.array(
      order.shape.products.element.pick({
        name: true,
        quantity: true,
        unit: true,
        is_estimate: true,
        parts: true,
      }),
    ),
    changes: z.array(z.string()).describe("What the store has changed in it, a sentence each."),
    currency: currencyCode,
    exchanges,
    paid: amount,
    due: amount,
    pays_with: paysWith,
    change: changeGiven.describe("Of its last collection."),
    cash_to_collect: amount.describe("Zero when what is due is to come another way."),
  })
  .openapi("Delivery");
export type Delivery = z.infer<typeof delivery>;

const sums = z.array(z.object({ currency: currencyCode, amount }));
export type Sums = z.infer<typeof sums>;

const deliverySheet = z
  .object({
    day: z.iso.date(),
    pulse,
    couriers: z.array(courier).describe("Empty for a courier."),
    former_couriers: z.array(courier).describe("They took cash today, and are couriers no more."),
    total: z.int().describe("More than the deliveries given, when the sheet is past its limit."),
    municipalities: z.array(z.object({ name: z.string(), deliveries: z.array(delivery), to_collect: sums })),
    report_keys: z
      .array(z.string())
      .describe(
        "The keys of the reader's latest reports. The sheet includes those, so a phone must not add them.",
      ),
    to_collect: sums,
    collected_today: sums.describe(
      "Cash recorded by the sheet's courier, or by any courier, less what was undone.",
    ),
  })
  .openapi("DeliverySheet");
export type DeliverySheet = z.infer<typeof deliverySheet>;

const sheetQuery = z.object({
  courier: optional(z.union([z.literal("none"), id])).describe(
    "A courier's id, or `none`. A courier gets only their own, whatever this says.",
  ),
  day: optional(havanaDayInput).describe(
    "Only that day's. Today's include the overdue and those with no day.",
  ),
});
export type SheetQuery = z.infer<typeof sheetQuery>;

const assignmentInput = z.object({
  courier_id: id.nullable(),
  orders: z
    .array(z.object({ id, expected_courier_id: id.nullable() }))
    .min(1)
    .max(MAX_DELIVERIES_ON_SHEET),
});
export type AssignmentInput = z.infer<typeof assignmentInput>;

const progressReplies = {
  200: dataReply("How it stands.", z.object({ state: z.enum(ORDER_STATES), paid: amount })),
};

export const showSheet = forCouriers.get("/api/admin/deliveries", {
  description: "Home deliveries that are confirmed and still to make, and those made today.",
  query: sheetQuery,
  responses: { 200: dataReply("The sheet.", deliverySheet) },
  errors: [401, 403, 422],
});

export const advanceDelivery = forCouriers.post("/api/admin/deliveries/{id}/state", {
  params: idParams,
  body: z.object({
    state: z.enum(["out_for_delivery", "delivered"]),
    expected_history: optional(expectedHistory),
  }),
  responses: progressReplies,
});

export const stepBack = forCouriers.post("/api/admin/deliveries/{id}/step-back", {
  description:
    "Takes back that it is on its way, or that it was delivered today. Cash that was recorded stays.",
  params: idParams,
  body: z.object({ expected_history: expectedHistory }),
  responses: progressReplies,
});

const cashInput = tenderInput
  .pick({ amount: true, currency: true, rate: true })
  .extend({ expected_paid: amountInput });
export type CashInput = z.infer<typeof cashInput>;

export const addCollection = forCouriers.post("/api/admin/deliveries/{id}/collections", {
  description:
    "As an order's `collections`. A courier's transfer needs its `receipt`, and cannot pass what is due.",
  params: idParams,
  headers: repeatableHeaders,
  body: collectionInput,
  responses: progressReplies,
});

export const collectCash = forCouriers.post("/api/admin/deliveries/{id}/cash", {
  description: "In the order's currency up to what is due, or in another with change. A repeat counts once.",
  params: idParams,
  headers: repeatableHeaders,
  body: cashInput,
  responses: progressReplies,
});

const phoneTime = z.iso.datetime({ offset: true });

const ofEveryReport = {
  happened_at: phoneTime.describe("By the phone's clock."),
  sent_at: phoneTime.describe("By the same clock, anew at each try. Only the time between the two counts."),
  version: optional(line(64)).describe("The delivery's, as the courier saw it."),
};

const reportInput = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("out_for_delivery"), ...ofEveryReport }),
    collected.extend({ kind: z.literal("collected"), ...ofEveryReport }),
    z.object({
      kind: z.literal("delivered"),
      ...ofEveryReport,
      received_by: optional(line(MAX_NAME_LENGTH)),
    }),
    z.object({ kind: z.literal("missed"), ...ofEveryReport, note: optional(text(MAX_COURIER_NOTE_LENGTH)) }),
  ])
  .openapi("DeliveryReport");
export type ReportInput = z.infer<typeof reportInput>;

const reportOutcome = z.object({
  outcome: z
    .enum(REPORT_OUTCOMES)
    .describe("`office_told`: the order had changed. `outdated`: a later step stands, and nothing changed."),
  message: z.string().nullable().describe("For the courier, unless it was plainly recorded."),
});
export type ReportOutcome = z.infer<typeof reportOutcome>;

export const addReport = forCouriers.post("/api/admin/deliveries/{id}/reports", {
  description:
    "What happened on the road, however long ago. It is not refused for what has changed since. A courier reports only on an order that is or was theirs.",
  params: idParams,
  headers: z.object({
    "idempotency-key": line(100).describe(
      "One for each report. It counts once for ever, whatever `sent_at` says.",
    ),
  }),
  body: reportInput,
  responses: { 200: dataReply("It has counted, now or before.", reportOutcome) },
});

export const listCouriers = forStaff.get("/api/admin/couriers", {
  responses: { 200: dataReply("By name.", z.array(courier)) },
  errors: [401, 403],
});

export const assignCourier = forStaff.post("/api/admin/couriers/assignments", {
  description: "All or none. An order that someone else has reassigned meanwhile answers 409.",
  body: assignmentInput,
  responses: { 200: dataReply("Their courier now.", courier.nullable()) },
});
