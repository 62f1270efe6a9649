import { z } from "@hono/zod-openapi";
import { CLAIM_PROBLEMS } from "#domain/orders/claims.ts";
import { MAX_CLAIM_TEXT_LENGTH, MAX_QUANTITY } from "#domain/store/limits.ts";
import { dataReply, jsonReply } from "./envelopes.ts";
import { id, LEAST_QUANTITY, optional, quantityInput, text } from "./fields.ts";
import { pictureUpload } from "./order-pictures.ts";
import { claim, orderedItem } from "./orders.ts";
import { orderLinkParams } from "./payments.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Orders");
const path = "/api/order-links/{token}/claims";

export const claimWithPictures = claim.extend({ pictures: z.array(z.string()).describe("Their addresses.") });

const orderClaims = z.object({
  data: z.array(claimWithPictures.extend({ takes_pictures: z.boolean() })).describe("Oldest first."),
  reference: z.string(),
  until: z.iso.date().optional().describe("The last day to report a problem."),
  lines: z
    .array(orderedItem.extend({ id: z.int() }))
    .describe("What can be claimed now, and how much of it."),
  refusal: z.string().optional().describe("Why the order takes no claim."),
});
export type OrderClaims = z.infer<typeof orderClaims>;

const claimInput = z.object({
  line_id: id,
  quantity: optional(quantityInput(LEAST_QUANTITY, MAX_QUANTITY)).describe(
    "All that can be claimed, unless given.",
  ),
  problem: z.enum(CLAIM_PROBLEMS),
  text: optional(text(MAX_CLAIM_TEXT_LENGTH)).describe("Required when the problem is `other`."),
});
export type ClaimInput = z.infer<typeof claimInput>;

export const listOrderClaims = route.get(path, {
  params: orderLinkParams,
  responses: { 200: jsonReply("The order's claims, and what can still be claimed.", orderClaims) },
  errors: [401, 403, 404, 422],
});

export const reportProblem = route.post(path, {
  description: "A line has one open claim at a time. A repeat gives that claim.",
  params: orderLinkParams,
  body: claimInput,
  responses: { 200: dataReply("The claim.", claim) },
  errors: [401, 403, 404, 409],
});

export const attachClaimPhoto = route.post(`${path}/{claim_id}/pictures`, {
  description: "A JPEG, PNG or WebP for a claim that is open. A repeat is stored once.",
  params: orderLinkParams.extend({ claim_id: id }),
  ...pictureUpload,
  responses: { 200: jsonReply("The order's claims.", orderClaims) },
  errors: [401, 403, 404, 409, 429],
});
