import { z } from "@hono/zod-openapi";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { dataReply, jsonReply, messageBody, pageOf } from "../envelopes.ts";
import { optional, pageQuery, text } from "../fields.ts";
import { forOwners, idParams } from "./access.ts";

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

export const listSubscribers = forOwners.get(path, {
  query: subscriberQuery,
  responses: { 200: dataReply("Newest first.", pageOf(subscriber)) },
});

export const exportSubscribers = forOwners.get(`${path}/export`, {
  responses: { 200: { description: "The confirmed ones as CSV, each with its unsubscribe link." } },
});

export const removeSubscriber = forOwners.delete(`${path}/{id}`, {
  params: idParams,
  responses: { 200: jsonReply("The address is forgotten.", messageBody) },
});
