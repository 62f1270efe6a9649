import { z } from "@hono/zod-openapi";
import { jsonReply, messageBody } from "./envelopes.ts";
import { email, id } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Catalogue");

const stockAlertInput = z.object({ product_id: id, email });
export type StockAlertInput = z.infer<typeof stockAlertInput>;

export const requestStockAlert = route.post("/api/stock-alerts", {
  description: "Asks for one mail when a sold-out product is back. Safe to repeat. 409 if it is in stock.",
  body: stockAlertInput,
  responses: { 200: jsonReply("The request is kept.", messageBody) },
  errors: [409, 429],
});
