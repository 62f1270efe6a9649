import { createRoute, z } from "@hono/zod-openapi";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { errorReplies, jsonBody, jsonReply, messageBody, pageOf, writeErrors } from "./envelopes.ts";
import { cubanId, cubanPhone, email, id, line, optional, pageQuery, text } from "./fields.ts";

const tags = ["Beneficiaries"];

const name = line(MAX_NAME_LENGTH);
const params = z.object({ id });

/** Where the last order for a person was delivered. */
export const savedAddress = z.object({
  province: z.string().nullable(),
  municipality: z.string().nullable(),
  address: z.string().nullable(),
});
export type SavedAddress = z.infer<typeof savedAddress>;

const beneficiary = z
  .object({
    id: z.int(),
    name: z.string(),
    last_name: z.string(),
    phone_number: z.string().openapi({ example: "+5351234567" }),
    phoneFormatted: z.string(),
    email: z.string(),
    identifier: z.string(),
    ...savedAddress.shape,
  })
  .openapi("Beneficiary");
export type Beneficiary = z.infer<typeof beneficiary>;

const beneficiaryInput = z
  .object({
    name,
    last_name: name,
    phone_number: cubanPhone,
    email,
    identifier: cubanId,
    province: optional(name),
    municipality: optional(name),
    address: optional(text(MAX_ADDRESS_LENGTH)),
  })
  .openapi("BeneficiaryInput");
export type BeneficiaryInput = z.infer<typeof beneficiaryInput>;

const beneficiaryChange = beneficiaryInput.extend({
  replaces_address: optional(z.boolean()).openapi({
    description: "Clears the province, municipality or address that is left out.",
  }),
});
export type BeneficiaryChange = z.infer<typeof beneficiaryChange>;

const saved = messageBody.extend({ data: beneficiary });

export const listBeneficiaries = createRoute({
  method: "get",
  path: "/api/beneficiaries",
  tags,
  request: { query: pageQuery },
  responses: {
    200: jsonReply("The user's, newest first, 4 to a page.", z.object({ data: pageOf(beneficiary) })),
    ...errorReplies(401, 422),
  },
});

export const createBeneficiary = createRoute({
  method: "post",
  path: "/api/beneficiaries",
  tags,
  description: "Safe to repeat: someone who is saved already with all these details is not saved again.",
  request: { body: jsonBody(beneficiaryInput) },
  responses: { 201: jsonReply("The new beneficiary.", saved), ...errorReplies(401), ...writeErrors },
});

export const updateBeneficiary = createRoute({
  method: "put",
  path: "/api/beneficiaries/{id}",
  tags,
  description: "A province, municipality or address that is left out stays as it was.",
  request: { params, body: jsonBody(beneficiaryChange) },
  responses: { 200: jsonReply("After the change.", saved), ...errorReplies(401, 404), ...writeErrors },
});

export const deleteBeneficiary = createRoute({
  method: "delete",
  path: "/api/beneficiaries/{id}",
  tags,
  request: { params },
  responses: {
    200: jsonReply("Deleted. Orders keep their own copy.", messageBody),
    ...errorReplies(401, 404, 419, 422),
  },
});
