import { createRoute, z } from "@hono/zod-openapi";
import { errorReplies, jsonBody, jsonReply, messageBody, writeErrors } from "./envelopes.ts";
import { email, id } from "./fields.ts";

const stockAlertInput = z.object({ product_id: id, email });
export type StockAlertInput = z.infer<typeof stockAlertInput>;

export const requestStockAlert = createRoute({
  method: "post",
  path: "/api/stock-alerts",
  tags: ["Catalogue"],
  description: "Asks for one mail when a sold-out product is back. Safe to repeat. 409 if it is in stock.",
  request: { body: jsonBody(stockAlertInput) },
  responses: {
    200: jsonReply("The request is kept.", messageBody),
    ...errorReplies(409, 429),
    ...writeErrors,
  },
});
