import { z } from "@hono/zod-openapi";
import { parsePhone } from "#domain/cuba/phone.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import {
  MAX_DEADLINE_MINUTES,
  MAX_TRANSFER_FIELDS,
  MIN_DEADLINE_MINUTES,
} from "#domain/orders/payment-setup.ts";
import { MAX_CURRENCIES, MAX_EMAIL_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { currencyCode, dataReply, jsonReply } from "../envelopes.ts";
import { cubanPhone, line, optional, refuse, text, wholeNumber } from "../fields.ts";
import {
  forOwners,
  idParams,
  merchantText,
  repeatableHeaders,
  storedText,
  version,
  versionInput,
} from "./access.ts";

const cardNumber = text(30).transform((typed, context) => {
  const digits = typed.replace(/[\s-]/g, "");
  if (/^\d{16}$/.test(digits)) return digits;
  return refuse(context, { es: "Una tarjeta tiene 16 dígitos.", en: "A card has 16 digits." });
});

/** A mobile is kept as Zelle shows one: 305-555-0123. */
const zelleAddress = text(MAX_EMAIL_LENGTH).transform((typed, context) => {
  if (z.regexes.email.test(typed)) return typed.toLowerCase();
  const phone = parsePhone(/^[^+\d]*[2-9]/.test(typed) ? `+1 ${typed}` : typed);
  const groups = /^\+1(\d{3})(\d{3})(\d{4})$/.exec(phone?.number ?? "");
  return (
    groups?.slice(1).join("-") ??
    refuse(context, {
      es: "Escribe el correo de tu Zelle, o un móvil de Estados Unidos, como 305-555-0123.",
      en: "Enter your Zelle's email, or a US mobile, such as 305-555-0123.",
    })
  );
});

export const transferSettings = z
  .object({
    instructions: merchantText(1000),
    card: optional(cardNumber).describe("A Cuban card. With `mobile`, it also gets a QR."),
    mobile: optional(cubanPhone).describe("Where the bank confirms a transfer to the card."),
    zelle: optional(z.object({ address: zelleAddress, holder: line(MAX_NAME_LENGTH) })).describe(
      "An email or a US mobile, and its holder's name. The form then takes only USD, and has no `card` or `mobile`.",
    ),
    fields: z
      .array(z.object({ label: merchantText(MAX_NAME_LENGTH), value: line(200) }))
      .max(MAX_TRANSFER_FIELDS)
      .default([])
      .describe("Anything else to copy, such as a second card."),
  })
  .openapi("TransferSettings");
export type TransferSettings = z.infer<typeof transferSettings>;

const paymentFormInput = z.object({
  kind: z.enum(PAYMENT_KINDS),
  name: merchantText(MAX_NAME_LENGTH),
  description: merchantText(300),
  currencies: z
    .array(line(10))
    .max(MAX_CURRENCIES)
    .default([])
    .describe("The preferred one first. Empty is all."),
  expires_after_minutes: optional(wholeNumber(MIN_DEADLINE_MINUTES, MAX_DEADLINE_MINUTES)).describe(
    "How long a pending order keeps its stock. By default 60 for a gateway, 1440 for a transfer, and 2880 for cash, where it is the merchant's time to confirm.",
  ),
  is_active: z.boolean().default(true),
  position: wholeNumber(0, 1000).optional().describe("By default 0. With `version`, it stays as it is."),
  version: optional(versionInput),
  settings: z
    .record(z.string(), z.unknown())
    .optional()
    .describe(
      "A transfer's instructions or a gateway's credentials. Left out, they stay as they are, and so does a blank credential.",
    ),
});
export type PaymentFormInput = z.infer<typeof paymentFormInput>;

const adminPaymentForm = z
  .object({
    id: z.int(),
    kind: z.enum(PAYMENT_KINDS),
    name: storedText,
    description: storedText,
    currencies: z.array(currencyCode),
    expires_after_minutes: z.int().nullable().describe("Null is the default of its kind."),
    is_active: z.boolean(),
    position: z.int(),
    is_offered: z.boolean().describe("Active, configured, and taking one of the store's currencies."),
    settings: z.record(z.string(), z.unknown()).nullable().describe("A transfer's. Never a gateway's."),
    not_offered_because: z.enum(["switched_off", "not_configured", "no_currency"]).nullable(),
    gateway: z
      .object({
        has_credentials: z.boolean(),
        is_simulated: z.boolean(),
        base_url: z.string().nullable(),
        certificate: z.string().nullable(),
      })
      .nullable()
      .describe("What is no secret in a gateway's settings."),
    version,
  })
  .openapi("AdminPaymentForm");
export type AdminPaymentForm = z.infer<typeof adminPaymentForm>;

const listedPaymentForm = adminPaymentForm.extend({
  is_used: z.boolean().describe("An order refers to it, so it cannot be deleted."),
});
export type ListedPaymentForm = z.infer<typeof listedPaymentForm>;

const saved = { 200: dataReply("The form as saved.", adminPaymentForm) };

export const listForms = forOwners.get("/api/admin/payment-forms", {
  responses: { 200: dataReply("Every form.", z.array(listedPaymentForm)) },
  errors: [401, 403],
});

export const createForm = forOwners.post("/api/admin/payment-forms", {
  headers: repeatableHeaders,
  body: paymentFormInput,
  responses: saved,
  errors: [401, 403, 409],
});

export const replaceForm = forOwners.put("/api/admin/payment-forms/{id}", {
  description: "Its kind cannot change, since orders refer to it.",
  params: idParams,
  body: paymentFormInput,
  responses: saved,
});

const formChange = z.object({
  is_active: z.boolean().optional(),
  place: wholeNumber(0, 1000).optional().describe("Where it goes in the list, from 0."),
});
export type FormChange = z.infer<typeof formChange>;

export const changeForm = forOwners.patch("/api/admin/payment-forms/{id}", {
  description: "Switches it on or off, or moves it.",
  params: idParams,
  body: formChange,
  responses: saved,
  errors: [401, 403, 404],
});

export const deleteForm = forOwners.delete("/api/admin/payment-forms/{id}", {
  description: "One that an order refers to answers 409, and can only be switched off.",
  params: idParams,
  responses: { 200: jsonReply("It is gone.", z.object({ message: z.string() })) },
});
