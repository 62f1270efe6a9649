import { z } from "@hono/zod-openapi";
import { currencyCode, dataReply } from "../envelopes.ts";
import { line, optional, text } from "../fields.ts";
import { forStaff, idParams } from "./access.ts";
import { phoneParams } from "./customers.ts";

/** These are redirects because a message may hold an order's private link, which no screen is told. */
const toWhatsApp = { 303: { description: "To wa.me, with the message as a draft." } };

const orderChatQuery = z.object({
  to: optional(z.enum(["buyer", "recipient"])).describe("The buyer, unless given."),
  about: optional(z.enum(["question", "day"])).describe(
    "Instead of the order's state: the packer has a question, or its day has changed.",
  ),
});
export type OrderChatQuery = z.infer<typeof orderChatQuery>;

export const writeAboutOrder = forStaff.get("/api/admin/orders/{id}/whatsapp", {
  description: "Only the buyer's message has prices and the order's link. With no mobile, the answer is 404.",
  params: idParams,
  query: orderChatQuery,
  responses: toWhatsApp,
});

export const writeAboutClaim = forStaff.get("/api/admin/claims/{id}/whatsapp", {
  description: "The claim and its outcome, for its buyer. With no mobile, the answer is 404.",
  params: idParams,
  responses: toWhatsApp,
});

export const writeToCustomer = forStaff.get("/api/admin/customers/{phone}/whatsapp", {
  description:
    "A greeting, with a reminder of their debt if they have one. With no mobile, the answer is 404.",
  params: phoneParams,
  responses: toWhatsApp,
});

const listQuery = z.object({
  currency: optional(line(10)).describe(
    "The visitor's unless given, and the main one if the store lacks it.",
  ),
  without: optional(text(4000).regex(/^\d{1,10}(,\d{1,10})*$/)).openapi({
    description: "The top categories to leave out. 0 stands for the products that have none.",
    example: "3,7",
  }),
});
export type TodaysListQuery = z.infer<typeof listQuery>;

const todaysList = z
  .object({
    currency: currencyCode,
    currencies: z.array(currencyCode),
    categories: z
      .array(z.object({ id: z.int(), name: z.string(), products: z.int(), is_chosen: z.boolean() }))
      .describe("The top ones with something in stock."),
    messages: z.array(z.string()).describe("With WhatsApp's marks, in the visitor's language."),
    products: z.int().describe("In the messages."),
    left_out: z.int().describe("The chosen products for which the messages had no room."),
  })
  .openapi("TodaysList");
export type TodaysList = z.infer<typeof todaysList>;

export const showTodaysList = forStaff.get("/api/admin/todays-list", {
  description: "What is in stock, by category, at the shop's prices, written for a WhatsApp group.",
  query: listQuery,
  responses: { 200: dataReply("The list.", todaysList) },
  errors: [401, 403, 422],
});
