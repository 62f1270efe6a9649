import { z } from "@hono/zod-openapi";
import { MAX_CUSTOMER_NOTE_LENGTH, MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { amount, currencyCode, dataReply, pageOf } from "../envelopes.ts";
import { anyPhone, line, optional, pageQuery, text } from "../fields.ts";
import { forStaff, version, versionInput } from "./access.ts";
import { adminOrderSummary } from "./orders.ts";

const sums = z.array(z.object({ currency: currencyCode, amount }));

const usual = z
  .object({
    recipient: z
      .object({
        name: z.string(),
        last_name: z.string(),
        phone: z.string(),
        phoneFormatted: z.string(),
        email: z.string(),
        identifier: z.string().nullable(),
      })
      .nullable()
      .describe("Null when they receive their orders themselves."),
    shipping_method: z.enum(["home_shipping", "local_pickup"]).nullable(),
    home: z
      .object({ province: z.string(), municipality: z.string(), address: z.string() })
      .nullable()
      .describe("Where that recipient last had an order delivered."),
    payment: z.int().nullable().describe("A payment form, which may no longer be on offer."),
    currency: currencyCode.nullable(),
  })
  .describe("For their next order.");

const customer = z
  .object({
    phone: z.string(),
    phoneFormatted: z.string(),
    is_mobile: z.boolean(),
    name: z.string(),
    last_name: z.string().describe("Empty when it is not known, as is `email`."),
    email: z.string(),
    is_confirmed: z
      .boolean()
      .describe("False when these details come from no order that the store accepted."),
    is_recipient_only: z.boolean().describe("They have ordered nothing, and have no note."),
    orders: z.int().describe("Without the cancelled ones."),
    last_order_at: z.iso.datetime(),
    total: amount.describe("Of those orders, less refunds, in `currency`."),
    currency: currencyCode.describe("The main one."),
    debt: sums.describe("What delivered orders have left unpaid."),
    to_pay: sums.describe("What open orders have yet to pay."),
    note: z.string(),
    version: version.describe("The note's."),
    usual,
  })
  .openapi("Customer");
export type Customer = z.infer<typeof customer>;

const customerQuery = pageQuery.extend({
  search: optional(line(MAX_SEARCH_LENGTH)).describe(
    "Part of a name or a phone. A whole phone also finds someone who has only been a recipient.",
  ),
  show: optional(z.enum(["owing"])).describe("Only those with a `debt`."),
});
export type CustomerQuery = z.infer<typeof customerQuery>;

export const phoneParams = z.object({ phone: anyPhone });

const noteInput = z.object({
  note: optional(text(MAX_CUSTOMER_NOTE_LENGTH)).describe("Empty removes it."),
  version: versionInput,
});
export type NoteInput = z.infer<typeof noteInput>;

const customerReplies = { 200: dataReply("The customer.", customer) };

export const listCustomers = forStaff.get("/api/admin/customers", {
  description: "A customer is a buyer's phone, with or without an account.",
  query: customerQuery,
  responses: { 200: dataReply("Whoever ordered last comes first.", pageOf(customer)) },
  errors: [401, 403, 422],
});

export const showCustomer = forStaff.get("/api/admin/customers/{phone}", {
  params: phoneParams,
  responses: customerReplies,
});

export const listCustomerOrders = forStaff.get("/api/admin/customers/{phone}/orders", {
  params: phoneParams,
  query: pageQuery.extend({ show: customerQuery.shape.show }),
  responses: {
    200: dataReply(
      "Newest first. For a mere recipient, those that they received.",
      pageOf(adminOrderSummary),
    ),
  },
  errors: [401, 403, 422],
});

export const saveNote = forStaff.put("/api/admin/customers/{phone}/note", {
  description: "For the team only. A repeat changes nothing.",
  params: phoneParams,
  body: noteInput,
  responses: customerReplies,
});
