import { z } from "@hono/zod-openapi";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { dataReply, jsonReply, messageBody, pageOf } from "./envelopes.ts";
import { cubanId, cubanPhone, email, id, line, optional, pageQuery, text } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Beneficiaries");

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
  replaces_address: optional(z.boolean()).describe(
    "Clears the province, municipality or address that is left out.",
  ),
});
export type BeneficiaryChange = z.infer<typeof beneficiaryChange>;

const saved = messageBody.extend({ data: beneficiary });

export const listBeneficiaries = route.get("/api/beneficiaries", {
  query: pageQuery,
  responses: { 200: dataReply("The user's, newest first, 4 to a page.", pageOf(beneficiary)) },
  errors: [401, 422],
});

export const createBeneficiary = route.post("/api/beneficiaries", {
  description: "Safe to repeat: someone who is saved already with all these details is not saved again.",
  body: beneficiaryInput,
  responses: { 201: jsonReply("The new beneficiary.", saved) },
  errors: [401],
});

export const updateBeneficiary = route.put("/api/beneficiaries/{id}", {
  description: "A province, municipality or address that is left out stays as it was.",
  params,
  body: beneficiaryChange,
  responses: { 200: jsonReply("After the change.", saved) },
  errors: [401, 404],
});

export const deleteBeneficiary = route.delete("/api/beneficiaries/{id}", {
  params,
  responses: { 200: jsonReply("Deleted. Orders keep their own copy.", messageBody) },
  errors: [401, 404, 419, 422],
});
