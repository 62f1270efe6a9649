import { z } from "@hono/zod-openapi";
import { amount, currencyCode, dataReply, errorBody, jsonReply } from "./envelopes.ts";
import { blankAsMissing, id, line, text } from "./fields.ts";
import { pictureUpload } from "./order-pictures.ts";
import { errorReply, routesTagged } from "./route.ts";

const route = routesTagged("Payments");

export const orderLinkParams = z.object({
  token: text(100).describe(
    "The last part of the order's private link. Its owner, when logged in, may give `my-<id>` instead.",
  ),
});

export const paymentForm = z
  .object({
    id: z.int(),
    name: z.string(),
    description: z.string(),
    currencies: z
      .array(currencyCode)
      .describe("What it takes. A visitor with another currency pays in the first."),
    is_cash: z.boolean().optional().describe("An order for it takes `pays_with`."),
  })
  .openapi("PaymentForm");
export type PaymentForm = z.infer<typeof paymentForm>;

const qrImage = z.string().describe("A PNG, as a data URL.");

const paymentInfo = z
  .object({
    amount,
    amountFormatted: z.string(),
    currency: currencyCode,
    description: z.string(),
    merchant: z.string(),
    payment_method: z.string(),
    status: z.string(),
    transaction_id: z.string().describe("The order's reference, to quote with the transfer."),
    url: z.string().describe("The order's private link."),
    instructions: z.string(),
    email: z.string().nullable(),
    fields: z.array(z.object({ label: z.string(), value: z.string() })).describe("Where to send it."),
    number_label: z.string().optional().describe("What this way to pay calls a transaction's number."),
    qr_image: qrImage.nullable(),
    expires_at: z.iso.datetime().nullable().describe("When the order is cancelled if unpaid."),
  })
  .openapi("PaymentInfo");
export type PaymentInfo = z.infer<typeof paymentInfo>;

const answer = z.object({
  transaction: z.object({ id: z.int(), reference: z.string() }),
  message: z.string(),
  total: amount.describe("The whole order's, whatever has been paid."),
  totalFormatted: z.string(),
  currency: currencyCode,
});

export const payform = z
  .discriminatedUnion("type", [
    answer.extend({ type: z.literal("none"), data: z.null() }),
    answer.extend({ type: z.literal("redirect"), data: z.object({ url: z.string() }) }),
    answer.extend({
      type: z.literal("qr"),
      data: z.object({
        qr_image: qrImage,
        url: z.string().describe("Opens the app, since a phone cannot scan its own screen."),
        simulator_url: z.string().optional().describe("Stands in for the app in a demo store."),
      }),
    }),
    answer.extend({ type: z.literal("info"), data: z.object({ info: paymentInfo }) }),
  ])
  .openapi("Payform", { description: "What the buyer must do next to pay." });
export type Payform = z.infer<typeof payform>;

const paymentProgress = z
  .object({
    status: z.enum(["paid", "on_delivery", "waiting", "reported", "failed", "unavailable", "cancelled"]),
    paid: amount,
    currency: currencyCode,
    version: z.string().describe("Changes with the order's state, amounts, deadline or way to pay."),
  })
  .openapi("PaymentProgress");
export type PaymentProgress = z.infer<typeof paymentProgress>;

export const reportedTransfer = z
  .string()
  .nullable()
  .describe(
    "The number of a transfer that awaits the merchant. Empty when it was reported with only a picture.",
  );

export const orderPayment = paymentProgress
  .extend({
    paidFormatted: z.string(),
    due: amount,
    dueFormatted: z.string(),
    refundDue: amount,
    refundDueFormatted: z.string(),
    expiresAt: z.iso.datetime().nullable(),
    form_id: z.int(),
    forms: z.array(paymentForm).describe("Those that could pay what is due, in its currency."),
    next: payform.nullable().describe("Null when there is nothing to do, or it must be asked for again."),
    reported_transfer: reportedTransfer,
    transfer_pictures: z
      .int()
      .describe("How many pictures of a receipt it has, while a transfer is due. Only staff see them."),
  })
  .openapi("OrderPayment");
export type OrderPayment = z.infer<typeof orderPayment>;

export const listPaymentForms = route.get("/api/payforms/active", {
  responses: { 200: dataReply("The ways to pay that are configured.", z.array(paymentForm)) },
});

export const showPaymentProgress = route.get("/api/order-links/{token}/payment", {
  params: orderLinkParams,
  responses: { 200: jsonReply("A few bytes, to be polled.", paymentProgress) },
  errors: [401, 404, 422],
});

export const payOrder = route.post("/api/order-links/{token}/payment", {
  description: "Tries again, or with another form. While a try is still open, a repeat returns it.",
  params: orderLinkParams,
  body: z.object({ payment: id }),
  responses: { 200: jsonReply("What to do next.", z.object({ payform })) },
  errors: [401, 404, 409, 429],
});

const NO_PROOF = {
  es: "Escribe el número, o adjunta una foto del comprobante.",
  en: "Enter the number, or attach a picture of the receipt.",
};

export const reportTransfer = route.post("/api/order-links/{token}/transfer", {
  description: "Tells the merchant which transfer to look for. It pays nothing until they confirm it.",
  params: orderLinkParams,
  body: z.object({
    transaction_number: z
      .unknown()
      .refine((typed) => blankAsMissing(typed) !== undefined, { params: { text: NO_PROOF }, abort: true })
      .pipe(line(60))
      .openapi({ type: "string", minLength: 1, maxLength: 60 }),
  }),
  responses: { 200: jsonReply("Noted.", paymentProgress) },
  errors: [401, 404, 409, 429],
});

export const attachTransferPicture = route.post("/api/order-links/{token}/transfer/pictures", {
  description:
    "A JPEG, PNG or WebP of the transfer's receipt, for staff only. It reports the transfer, as a number does. A repeat is stored once.",
  params: orderLinkParams,
  ...pictureUpload,
  responses: { 200: jsonReply("Noted.", paymentProgress) },
  errors: [401, 404, 409, 429],
});

export const takeNotice = route.post("/notices/payments/{secret}", {
  description:
    "Where a gateway posts, in its own format. It is outside `/api` because a gateway has no CSRF token. " +
    "The secret names one try at paying, and only that gateway is told it.",
  params: z.object({ secret: z.string() }),
  responses: {
    200: jsonReply(
      "Taken in. The body is the one that the gateway expects.",
      z.record(z.string(), z.unknown()),
    ),
    403: errorReply(403),
    503: jsonReply("The gateway could not be asked to confirm it.", errorBody),
  },
  errors: [404, 413],
});

export const returnFromGateway = route.get("/api/order-links/{token}/return", {
  description: "Where a gateway sends the buyer back. That proves nothing, so the gateway itself is asked.",
  params: orderLinkParams,
  responses: { 303: { description: "To the order's page." } },
  errors: [404, 422],
});
