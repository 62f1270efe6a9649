import { z } from "@hono/zod-openapi";
import { SALES_PERIODS } from "#domain/store/sales-periods.ts";
import { amount, currencyCode, dataReply, quantity, weighedIn } from "../envelopes.ts";
import { optional } from "../fields.ts";
import { forOwners, forStaff } from "./access.ts";
import { pulse } from "./pulse.ts";

const attention = z.object({
  new_orders: z.int(),
  expiring: z.int().describe("New orders that will soon be cancelled unless they are confirmed."),
  to_pack: z.int().describe("As in the queue."),
  to_deliver: z.int().describe("As in the queue."),
  untold_move: z.int().describe("Open orders whose buyers have not heard of their new day."),
  needs_day: z.int().describe("Open orders for which nobody was home, or whose day has passed."),
  due_today: z.int().describe("Confirmed home deliveries that are promised for today, and still to be made."),
  to_prepare: z.int(),
  preparing: z.int(),
  on_the_way: z.int(),
  owing: z.int().describe("Delivered, and not paid in full."),
  transfer_reported: z.int(),
  refund_due: z.int(),
  open_claims: z.int(),
  flagged: z.int(),
  open_report: z.int().describe("Orders on which a courier's report met a change."),
  zero_price: z.int().describe("Products kept out of the store by a price of zero."),
  low_stock: z.int(),
  lowest: z.array(z.object({ id: z.int(), name: z.string(), stock: quantity.nullable(), unit: weighedIn })),
  stuck_rates: z
    .array(currencyCode)
    .describe("Followed rates that are not being applied. Only an owner sees them."),
  mail_failing: z.int().describe("Mails that wait for another try. Only an owner is told."),
  telegram_failing: z.int().describe("Orders that the caller's Telegram could not be told of."),
  backup_failed: z.boolean().describe("The last daily backup failed. Only an owner is told."),
});
export type Attention = z.infer<typeof attention>;

const takings = z.object({
  orders: z.int(),
  total: amount.describe("In minor units, less the refunds that lowered an order's price."),
});

const sales = takings.extend({
  currency: currencyCode,
  days: z.array(takings.extend({ day: z.iso.date() })),
  products: z
    .array(z.object({ id: z.int().nullable(), name: z.string(), quantity, unit: weighedIn, total: amount }))
    .describe("Before cart discounts, delivery and refunds."),
  municipalities: z.array(takings.extend({ province: z.string().nullable(), name: z.string().nullable() })),
});
export type Sales = z.infer<typeof sales>;

/** The steps that a new store already has an answer to. */
const presetStep = z.enum(["currency", "delivery", "payment"]);
export type PresetStep = z.infer<typeof presetStep>;

const checklist = z.object({
  done: z.record(z.enum(["details", ...presetStep.options, "products", "mail"]), z.boolean()),
  main_currency: currencyCode,
  delivery: z.enum(["none", "free_everywhere", "custom"]),
  payment_forms: z.array(z.string()).describe("The names of those on offer."),
  store_url: z.string(),
});
export type Checklist = z.infer<typeof checklist>;

const today = z
  .object({
    day: z.iso.date().describe("Today, in Havana."),
    attention,
    sales,
    pulse,
    checklist: checklist.nullable().describe("For an owner, until the store's first order."),
  })
  .openapi("Today");
export type Today = z.infer<typeof today>;

export const showToday = forStaff.get("/api/admin/today", {
  query: z.object({ days: optional(z.enum(SALES_PERIODS)) }),
  responses: { 200: dataReply("What needs attention, and recent sales.", today) },
});

export const acceptStep = forOwners.post("/api/admin/checklist/{step}", {
  description: "Says that what the store started with is right.",
  params: z.object({ step: presetStep }),
  responses: { 200: dataReply("The checklist.", checklist) },
});
