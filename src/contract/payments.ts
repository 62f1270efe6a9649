import { createRoute, z } from "@hono/zod-openapi";
import { currencyCode, jsonReply } from "./envelopes.ts";

export const paymentForm = z
  .object({
    id: z.int(),
    name: z.string(),
    description: z.string(),
    currencies: z
      .array(currencyCode)
      .openapi({ description: "What it takes. A visitor with another currency pays in the first." }),
  })
  .openapi("PaymentForm");
export type PaymentForm = z.infer<typeof paymentForm>;

export const listPaymentForms = createRoute({
  method: "get",
  path: "/api/payforms/active",
  tags: ["Payments"],
  responses: { 200: jsonReply("The ways to pay.", z.object({ data: z.array(paymentForm) })) },
});
