import { z } from "@hono/zod-openapi";
import { MISSING_CHOICES } from "#domain/orders/amendment.ts";
import { UNREADABLE_CASH } from "#domain/orders/pays-with.ts";
import {
  MAX_ADDRESS_LENGTH,
  MAX_AMOUNT,
  MAX_CART_LINES,
  MAX_COURIER_NOTE_LENGTH,
  MAX_GIFT_MESSAGE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_STOCK,
} from "#domain/store/limits.ts";
import { savedAddress } from "./beneficiaries.ts";
import { cartItem, cartLineInput } from "./cart.ts";
import { bestDiscount, couponInput } from "./discounts.ts";
import { amount, currencyCode, dataReply, errorBody, jsonReply, quantity } from "./envelopes.ts";
import {
  amountInput,
  anyPhone,
  cubanId,
  cubanPhone,
  email,
  havanaDayInput,
  id,
  line,
  optional,
  quantityInput,
  text,
  wholeNumber,
} from "./fields.ts";
import { payform } from "./payments.ts";
import { routesTagged } from "./route.ts";
import { shippingMethodValue } from "./shipping.ts";

const route = routesTagged("Checkout");

const name = line(MAX_NAME_LENGTH);
const address = text(MAX_ADDRESS_LENGTH);

const quoteQuery = z.object({
  payment: optional(id),
  shipping_method: optional(shippingMethodValue),
  province: optional(name),
  municipality: optional(name),
  coupon: optional(couponInput),
});
export type QuoteQuery = z.infer<typeof quoteQuery>;

export const quote = z
  .object({
    items: z.array(cartItem),
    subtotal: amount,
    discount: bestDiscount,
    shipping: amount.nullable().describe("Null until a shipping method is given."),
    missing_for_minimum: amount.optional().describe("Only while the goods are below the zone's minimum."),
    missing_for_free_delivery: amount
      .optional()
      .describe("Only while more goods would make the delivery free."),
    total: amount,
    currency: currencyCode.describe("The currency that the order would be made in."),
  })
  .openapi("Quote");
export type Quote = z.infer<typeof quote>;

export const HOME_SHIPPING_FIELDS = ["province", "municipality", "address"] as const;
export const BENEFICIARY_FIELDS = [
  "beneficiary_name",
  "beneficiary_lastname",
  "beneficiary_phone",
  "beneficiary_ci",
  "beneficiary_email",
] as const;

export const orderedLines = z
  .array(cartLineInput)
  .min(1)
  .max(MAX_CART_LINES)
  .refine((lines) => new Set(lines.map(({ product_id }) => product_id)).size === lines.length);

const seenBill = z.object({
  rate: z.string().regex(/^(?=.*[1-9])\d{1,12}(\.\d{1,30})?$/),
  shipping: amountInput,
  discount: amountInput,
  lines: z
    .array(z.tuple([id, z.string().max(MAX_NAME_LENGTH), quantityInput(0, MAX_STOCK), amountInput]))
    .max(MAX_CART_LINES)
    .describe("Each has a product's id, name, quantity and unit price."),
});
export type SeenBill = z.infer<typeof seenBill>;

const cashAmount = wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)
  .refine((cash) => cash > 0 && cash <= MAX_AMOUNT, { params: { text: UNREADABLE_CASH } })
  .openapi({ type: "integer", minimum: 1, maximum: MAX_AMOUNT });

export const orderInput = z
  .object({
    name,
    last_name: name,
    phone: anyPhone,
    email,
    buyer_address: address,
    beneficiary_id: optional(id).describe("A saved beneficiary. It wins over typed fields."),
    beneficiary_order_id: optional(id).describe(
      "The recipient of that order: the user's own, or the one last put in the cart again. It wins over typed fields.",
    ),
    beneficiary_name: optional(name),
    beneficiary_lastname: optional(name),
    beneficiary_phone: optional(cubanPhone),
    beneficiary_ci: optional(cubanId),
    beneficiary_email: optional(email),
    shipping_method: text(20).pipe(shippingMethodValue).openapi({ enum: shippingMethodValue.options }),
    province: optional(name),
    municipality: optional(name),
    address: optional(address),
    delivery_day: optional(havanaDayInput).describe(
      "One of `/api/delivery-days`. Left out, it is the first. A zone that promises no day ignores it.",
    ),
    exact_day: optional(wholeNumber(0, 1)).describe(
      "With 1 the order gets `delivery_day` as it is sent, or no day if none is sent. Anything else is a 409.",
    ),
    courier_note: optional(text(MAX_COURIER_NOTE_LENGTH)),
    second_phone: optional(cubanPhone).describe(
      "Such as a neighbour's, for when the recipient does not answer.",
    ),
    gift_message: optional(text(MAX_GIFT_MESSAGE_LENGTH)).describe("Printed on a slip without prices."),
    payment: id,
    coupon: optional(couponInput),
    if_missing: optional(z.enum(MISSING_CHOICES)).describe(
      "What to do if a product is missing: send something similar, call the buyer, or leave it out.",
    ),
    pays_with: optional(cashAmount).describe(
      "The cash that the buyer will hand over: in the order's currency, the total or more. Other forms ignore it.",
    ),
    pays_with_currency: optional(text(10)).describe(
      "One that the cash form takes. The order's, unless given.",
    ),
    remember: optional(wholeNumber(0, 1)).describe(
      "With 1, a guest's next checkout in this browser starts with this order's details. Without it, it starts empty.",
    ),
    expected_total: optional(amountInput).describe("The total that the buyer saw."),
    expected_currency: optional(text(10)).describe("The currency of that total."),
    expected_lines: optional(orderedLines).describe("The cart that the buyer saw."),
    expected_bill: optional(seenBill).describe(
      "The figures behind that total. With them, a 409's message has a line for each that changed.",
    ),
    expected_user: optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)).describe(
      "The id of the user who confirmed the order, or 0 for a guest. Anyone else gets 401.",
    ),
    waited_ms: optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)).describe(
      "How long ago the buyer confirmed it. If they have placed another order since, it gets 409.",
    ),
    repeats_shared_cart: optional(wholeNumber(0, 1)).describe(
      "1 orders a shared cart although it has been ordered already. Without it that is a 422.",
    ),
    lines: optional(orderedLines).describe(
      "Orders these instead of the cart, which loses only these units. Each product once.",
    ),
  })
  .openapi("OrderInput", {
    description:
      "A guest must give all five typed beneficiary fields. A user gives all five, or `beneficiary_id`, or none " +
      "to be the recipient. Either may give `beneficiary_order_id` instead. Home shipping needs province, municipality and address, unless all three are left " +
      "to the saved beneficiary's.",
  });
export type OrderInput = z.infer<typeof orderInput>;

const placedOrder = z.object({
  payform,
  delivery_day: z.iso.date().optional().describe("Left out when none is promised."),
  order_url: z.string().describe("The order's private page. Whoever has it can see the order."),
});
export type PlacedOrder = z.infer<typeof placedOrder>;

const orderRefusal = errorBody.extend({
  data: quote.optional().describe("With unavailable products: the cost of the rest."),
  unavailableProducts: z.array(z.object({ id: z.int(), name: z.string(), available: quantity })).optional(),
});
export type OrderRefusal = z.infer<typeof orderRefusal>;

const orderConflict = errorBody.extend({
  data: quote.optional().describe("The new figures, when they are what changed."),
  next_day: z.iso
    .date()
    .nullable()
    .optional()
    .describe("When `delivery_day` is not open: the next that is, if any."),
});
export type OrderConflict = z.infer<typeof orderConflict>;

export const checkoutDefaults = z
  .object({
    name: z.string(),
    last_name: z.string().nullable(),
    phone: z.string().nullable(),
    email: z.string().nullable(),
    buyer_address: z.string().nullable(),
    beneficiary_id: z.int().nullable().describe("The last one used. Null for the buyer."),
    shipping_method: shippingMethodValue.nullable(),
    payment: z.int().nullable(),
    own_address: savedAddress.describe("Where the buyer last received an order themself."),
  })
  .openapi("CheckoutDefaults");
export type CheckoutDefaults = z.infer<typeof checkoutDefaults>;

export const showCheckoutDefaults = route.get("/api/checkout/defaults", {
  responses: {
    200: dataReply(
      "What a user's checkout starts with, from their profile and last order. Null for a guest.",
      z.union([checkoutDefaults, z.null()]),
    ),
  },
});

export const showQuote = route.get("/api/checkout/quote", {
  query: quoteQuery,
  responses: { 200: dataReply("What the visitor's cart would cost as an order.", quote) },
  errors: [422, 429],
});

const foundOrder = z.object({ order_url: z.string().nullable() });

export const findPlacedOrder = route.get("/api/checkout/placed", {
  description: "For a buyer whose answer was lost: did this Idempotency-Key of theirs place an order?",
  query: z.object({ key: text(200) }),
  responses: {
    200: jsonReply("The order's private page, or null.", foundOrder),
  },
  errors: [422],
});

export const withdrawOrder = route.post("/api/checkout/withdraw", {
  description:
    "Unless this Idempotency-Key has placed an order, it places none for a day, so a request still on its way is refused.",
  body: z.object({ key: text(200) }),
  responses: {
    200: jsonReply(
      "Null if it is withdrawn. Otherwise the private page of the order, which stands.",
      foundOrder,
    ),
  },
});

export const placeOrder = route.post("/api/orders", {
  description:
    "Orders the visitor's cart. A repeat with the same Idempotency-Key returns the first answer. " +
    "If the form or the cart has changed since, or that order is cancelled, it has the header `Idempotency-Mismatch: true`.",
  headers: z.object({ "idempotency-key": optional(text(200)) }),
  body: orderInput,
  responses: {
    200: jsonReply("The order is stored.", placedOrder),
    409: jsonReply(
      "The expected total or lines, or the day, no longer hold. Nothing is stored.",
      orderConflict,
    ),
    422: jsonReply("Refused input, or products that are not available.", orderRefusal),
  },
  errors: [401, 429],
});
