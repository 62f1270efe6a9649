import { z } from "@hono/zod-openapi";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { cartItem } from "./cart.ts";
import { bestDiscount } from "./discounts.ts";
import { amount, currencyCode, dataReply, jsonReply, messageBody } from "./envelopes.ts";
import { cubanId, cubanPhone, email, id, line, optional, text } from "./fields.ts";
import { routesTagged } from "./route.ts";
import { filledCart } from "./shopping-lists.ts";

const route = routesTagged("Shared carts");

const name = line(MAX_NAME_LENGTH);
const params = z.object({ token: z.string() });

const sharedDelivery = z
  .object({
    beneficiary_name: name,
    beneficiary_lastname: name,
    beneficiary_phone: cubanPhone,
    beneficiary_ci: cubanId,
    beneficiary_email: optional(email),
    province: name,
    municipality: name,
    address: text(MAX_ADDRESS_LENGTH),
  })
  .openapi("SharedDelivery");
export type SharedDelivery = z.infer<typeof sharedDelivery>;

const linkInput = z.object({
  delivery: optional(sharedDelivery),
  notify_email: optional(email).describe(
    "Gets a mail when the cart is ordered. By default the account's, or else the delivery's.",
  ),
});
export type LinkInput = z.infer<typeof linkInput>;

const ordered = z
  .object({ at: z.iso.datetime(), is_paid: z.boolean() })
  .nullable()
  .describe("An order made from the link that is not cancelled.");
export type Ordered = z.infer<typeof ordered>;

const sentCart = z
  .object({
    id: z.int(),
    line_count: z.int(),
    has_delivery: z.boolean(),
    created_at: z.iso.datetime(),
    expires_at: z.iso.datetime(),
    ordered,
  })
  .openapi("SentCart");
export type SentCart = z.infer<typeof sentCart>;

const sharedCart = z
  .object({
    items: z.array(cartItem),
    deleted: z
      .array(z.string())
      .describe("Names of products that the store no longer has, or now sells by another unit."),
    subtotal: amount.describe("Of the units that are available."),
    discount: bestDiscount,
    total: amount,
    currency: currencyCode,
    recipient: z.object({ name: z.string(), place: z.string() }).nullable(),
    expires_at: z.iso.datetime(),
    ordered,
    has_other_lines: z.boolean().describe("The visitor's cart has something of their own."),
  })
  .openapi("SharedCart");
export type SharedCart = z.infer<typeof sharedCart>;

const takenCart = z.object({
  id: z.int().describe("0 when the cart came from no link."),
  fields: z.record(z.string(), z.string()).nullable().describe("For the order's form."),
  notice: z.string().nullable(),
  is_ordered: z.boolean(),
});
export type TakenCart = z.infer<typeof takenCart>;

export const shareCart = route.post("/api/shared-carts", {
  description: "A repeat with the same Idempotency-Key, cart and details gives the same link.",
  headers: z.object({ "idempotency-key": optional(text(200)) }),
  body: linkInput,
  responses: {
    201: jsonReply(
      "A link to a copy of the cart. No other call gives it.",
      z.object({ data: sentCart, url: z.string() }),
    ),
  },
  errors: [409, 429],
});

export const listSentCarts = route.get("/api/shared-carts", {
  responses: { 200: dataReply("The visitor's live links, newest first.", z.array(sentCart)) },
});

export const revokeSharedCart = route.delete("/api/shared-carts/{id}", {
  params: z.object({ id }),
  responses: { 200: jsonReply("Erased, with its details.", messageBody) },
  errors: [404, 419, 422],
});

export const settleCartNews = route.post("/api/shared-carts/news/settle", {
  description:
    "Puts the cart's `news` away, and takes the units that were ordered out of the cart. Safe to repeat.",
  body: z.object({ key: text(100) }),
  responses: { 200: jsonReply("Done, or there is no such news.", messageBody) },
});

export const showSharedCart = route.get("/api/cart-links/{token}", {
  params,
  responses: { 200: dataReply("At today's prices.", sharedCart) },
  errors: [404],
});

export const takeSharedCart = route.post("/api/cart-links/{token}/take", {
  description: "Puts what is available in the visitor's cart. Safe to repeat.",
  params,
  body: z.object({ own_lines: optional(z.enum(["keep", "replace"])) }),
  responses: { 200: jsonReply("The visitor's cart.", filledCart) },
  errors: [404],
});

export const showTakenCart = route.get("/api/checkout/shared-cart", {
  responses: {
    200: dataReply(
      "The link that the visitor's cart came from, or one of theirs that was ordered, while the cart has any of its products.",
      takenCart.nullable(),
    ),
  },
});
