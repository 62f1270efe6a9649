import { z } from "@hono/zod-openapi";
import { QUEUE_ACTIONS, QUEUE_TABS, WORK_TABS } from "#domain/orders/queue.ts";
import { MAX_PER_PAGE } from "#domain/store/limits.ts";
import { dataReply, pageOf } from "../envelopes.ts";
import { id, line, optional } from "../fields.ts";
import { forStaff, version } from "./access.ts";
import { adminOrderQuery, adminOrderSummary, courier } from "./orders.ts";
import { pulse } from "./pulse.ts";

const queuedOrder = adminOrderSummary
  .extend({
    version: version.describe("For an action. Changes with its state, money, way to pay or courier."),
    is_unweighed: z.boolean().describe("One of its lines is still an estimate."),
    erasure_requested: z.boolean(),
    courier: courier.nullable(),
  })
  .openapi("QueuedOrder");
export type QueuedOrder = z.infer<typeof queuedOrder>;

const queue = z
  .object({
    tab: z.enum(QUEUE_TABS),
    counts: z.record(z.enum(WORK_TABS), z.int()),
    orders: pageOf(queuedOrder),
    couriers: z.array(courier),
    day: z.iso.date().describe("Today, in Havana."),
    pulse,
  })
  .openapi("Queue");
export type Queue = z.infer<typeof queue>;

const queueQuery = adminOrderQuery.extend({
  tab: optional(z.enum(QUEUE_TABS)).describe(
    "Left out, it is `all` with a filter or a page, and else the first with an open order. Only `all` is filtered.",
  ),
});
export type QueueQuery = z.infer<typeof queueQuery>;

export const showQueue = forStaff.get("/api/admin/queue", {
  query: queueQuery,
  responses: {
    200: dataReply("One tab: oldest first, but for `all`. `pack` and `deliver` go by day first.", queue),
  },
  errors: [401, 403, 422],
});

const actionInput = z.object({
  action: z.enum(QUEUE_ACTIONS),
  orders: z
    .array(z.object({ id, version: line(64) }))
    .min(1)
    .max(MAX_PER_PAGE),
  courier_id: optional(id).describe("For `assign`. Without it, the orders are left with no courier."),
});
export type ActionInput = z.infer<typeof actionInput>;

const actionOutcome = z.object({
  done: z.int().describe("With those that were so already."),
  skipped: z
    .array(z.string())
    .describe("The references of those that had changed, or cannot take the action."),
});
export type ActionOutcome = z.infer<typeof actionOutcome>;

export const actOnOrders = forStaff.post("/api/admin/queue/actions", {
  description: "Acts on each order that is still at its `version`. A repeat changes nothing.",
  body: actionInput,
  responses: { 200: dataReply("What was done.", actionOutcome) },
});
