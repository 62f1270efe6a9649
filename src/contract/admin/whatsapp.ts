import { z } from "@hono/zod-openapi";
import { optional } from "../fields.ts";
import { forStaff, idParams } from "./access.ts";
import { phoneParams } from "./customers.ts";

/** These are redirects because a message may hold an order's private link, which no screen is told. */
const toWhatsApp = { 303: { description: "To wa.me, with the message as a draft." } };

const orderChatQuery = z.object({
  to: optional(z.enum(["buyer", "recipient"])).describe("The buyer, unless given."),
  about: optional(z.enum(["question"])).describe("Instead of the order's state: the packer has a question."),
});
export type OrderChatQuery = z.infer<typeof orderChatQuery>;

export const writeAboutOrder = forStaff.get("/api/admin/orders/{id}/whatsapp", {
  description: "Only the buyer's message has prices and the order's link. With no mobile, the answer is 404.",
  params: idParams,
  query: orderChatQuery,
  responses: toWhatsApp,
});

export const writeToCustomer = forStaff.get("/api/admin/customers/{phone}/whatsapp", {
  description:
    "A greeting, with a reminder of their debt if they have one. With no mobile, the answer is 404.",
  params: phoneParams,
  responses: toWhatsApp,
});
