import { createRoute, z } from "@hono/zod-openapi";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { cartItem } from "./cart.ts";
import { bestDiscount } from "./discounts.ts";
import {
  amount,
  currencyCode,
  errorReplies,
  jsonBody,
  jsonReply,
  messageBody,
  writeErrors,
} from "./envelopes.ts";
import { cubanId, cubanPhone, email, id, line, optional, text } from "./fields.ts";
import { filledCart } from "./shopping-lists.ts";

const tags = ["Shared carts"];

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
  notify_email: optional(email).openapi({
    description: "Gets a mail when the cart is ordered. By default the account's, or else the delivery's.",
  }),
});
export type LinkInput = z.infer<typeof linkInput>;

const ordered = z
  .object({ at: z.iso.datetime(), is_paid: z.boolean() })
  .nullable()
  .openapi({ description: "An order made from the link that is not cancelled." });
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
    deleted: z.array(z.string()).openapi({ description: "Names of products that the store no longer has." }),
    subtotal: amount.openapi({ description: "Of the units that are available." }),
    discount: bestDiscount,
    total: amount,
    currency: currencyCode,
    recipient: z.object({ name: z.string(), place: z.string() }).nullable(),
    expires_at: z.iso.datetime(),
    ordered,
    has_other_lines: z.boolean().openapi({ description: "The visitor's cart has something of their own." }),
  })
  .openapi("SharedCart");
export type SharedCart = z.infer<typeof sharedCart>;

const takenCart = z.object({
  id: z.int().openapi({ description: "0 when the cart came from no link." }),
  fields: z.record(z.string(), z.string()).nullable().openapi({ description: "For the order's form." }),
  notice: z.string().nullable(),
  is_ordered: z.boolean(),
});
export type TakenCart = z.infer<typeof takenCart>;

export const shareCart = createRoute({
  method: "post",
  path: "/api/shared-carts",
  tags,
  description: "A repeat with the same Idempotency-Key, cart and details gives the same link.",
  request: { headers: z.object({ "idempotency-key": optional(text(200)) }), body: jsonBody(linkInput) },
  responses: {
    201: jsonReply(
      "A link to a copy of the cart. No other call gives it.",
      z.object({ data: sentCart, url: z.string() }),
    ),
    ...errorReplies(409, 429),
    ...writeErrors,
  },
});

export const listSentCarts = createRoute({
  method: "get",
  path: "/api/shared-carts",
  tags,
  responses: {
    200: jsonReply("The visitor's live links, newest first.", z.object({ data: z.array(sentCart) })),
  },
});

export const revokeSharedCart = createRoute({
  method: "delete",
  path: "/api/shared-carts/{id}",
  tags,
  request: { params: z.object({ id }) },
  responses: { 200: jsonReply("Erased, with its details.", messageBody), ...errorReplies(404, 419, 422) },
});

export const settleCartNews = createRoute({
  method: "post",
  path: "/api/shared-carts/news/settle",
  tags,
  description:
    "Puts the cart's `news` away, and takes the units that were ordered out of the cart. Safe to repeat.",
  request: { body: jsonBody(z.object({ key: text(100) })) },
  responses: { 200: jsonReply("Done, or there is no such news.", messageBody), ...writeErrors },
});

export const showSharedCart = createRoute({
  method: "get",
  path: "/api/cart-links/{token}",
  tags,
  request: { params },
  responses: { 200: jsonReply("At today's prices.", z.object({ data: sharedCart })), ...errorReplies(404) },
});

export const takeSharedCart = createRoute({
  method: "post",
  path: "/api/cart-links/{token}/take",
  tags,
  description: "Puts what is available in the visitor's cart. Safe to repeat.",
  request: { params, body: jsonBody(z.object({ own_lines: optional(z.enum(["keep", "replace"])) })) },
  responses: { 200: jsonReply("The visitor's cart.", filledCart), ...errorReplies(404), ...writeErrors },
});

export const showTakenCart = createRoute({
  method: "get",
  path: "/api/checkout/shared-cart",
  tags,
  responses: {
    200: jsonReply(
      "The link that the visitor's cart came from, or one of theirs that was ordered, while the cart has any of its products.",
      z.object({ data: takenCart.nullable() }),
    ),
  },
});
