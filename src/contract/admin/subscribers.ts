import { createRoute, z } from "@hono/zod-openapi";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { jsonReply, messageBody, pageOf } from "../envelopes.ts";
import { optional, pageQuery, text } from "../fields.ts";
import { adminReadErrors, adminWriteErrors, forOwners, idParams } from "./access.ts";

const state = z.enum(["confirmed", "pending"]);

const subscriber = z
  .object({ id: z.int(), email: z.string(), language: z.enum(["es", "en"]), state, since: z.iso.datetime() })
  .openapi("Subscriber");
export type Subscriber = z.infer<typeof subscriber>;

const subscriberQuery = pageQuery.extend({
  search: optional(text(MAX_SEARCH_LENGTH)),
  state: optional(state),
});
export type SubscriberQuery = z.infer<typeof subscriberQuery>;

const path = "/api/admin/subscribers";

export const listSubscribers = createRoute({
  method: "get",
  path,
  ...forOwners,
  request: { query: subscriberQuery },
  responses: { 200: jsonReply("Newest first.", z.object({ data: pageOf(subscriber) })), ...adminReadErrors },
});

export const exportSubscribers = createRoute({
  method: "get",
  path: `${path}/export`,
  ...forOwners,
  responses: {
    200: { description: "The confirmed ones as CSV, each with its unsubscribe link." },
    ...adminReadErrors,
  },
});

export const removeSubscriber = createRoute({
  method: "delete",
  path: `${path}/{id}`,
  ...forOwners,
  request: { params: idParams },
  responses: { 200: jsonReply("The address is forgotten.", messageBody), ...adminWriteErrors },
});
