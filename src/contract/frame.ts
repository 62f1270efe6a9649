import { z } from "@hono/zod-openapi";
import { MAX_FRAME_CATEGORIES } from "#domain/store/limits.ts";
import { user } from "./accounts.ts";
import { cart } from "./cart.ts";
import { category } from "./catalog.ts";
import { currency } from "./currencies.ts";
import { destination } from "./destination.ts";
import { bestDiscount } from "./discounts.ts";
import { dataReply } from "./envelopes.ts";
import { openOrder } from "./open-orders.ts";
import { routesTagged } from "./route.ts";
import { storeInfo } from "./settings.ts";

const route = routesTagged("Store");

const frame = z.object({
  user: z.union([user, z.null()]).describe("Null for a guest."),
  info: storeInfo,
  categories: z.array(category).describe(`The top categories, ${MAX_FRAME_CATEGORIES} at most.`),
  has_more_categories: z.boolean().describe("`/api/categories/list` has others, or subcategories."),
  currencies: z.array(currency),
  currency,
  cart,
  discount: z.union([bestDiscount, z.null()]).describe("Null when no line can be bought."),
  takes_codes: z.literal(true).optional().describe("Only while some discount code can be used."),
  destination: z
    .union([destination, z.null()])
    .optional()
    .describe("Null until it is chosen. Left out where delivery is the same everywhere."),
  wished_ids: z.array(z.int()),
  open_orders: z.array(openOrder).optional().describe("Left out when there are none."),
});
export type Frame = z.infer<typeof frame>;

export const showFrame = route.get("/api/frame", {
  responses: { 200: dataReply("What every page shows around its content, as other routes give it.", frame) },
});
