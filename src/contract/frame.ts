import { createRoute, z } from "@hono/zod-openapi";
import { user } from "./accounts.ts";
import { cart } from "./cart.ts";
import { category } from "./catalog.ts";
import { currency } from "./currencies.ts";
import { bestDiscount } from "./discounts.ts";
import { jsonReply } from "./envelopes.ts";
import { openOrder } from "./open-orders.ts";
import { storeInfo } from "./settings.ts";

const frame = z.object({
  user: z.union([user, z.null()]).openapi({ description: "Null for a guest." }),
  info: storeInfo,
  categories: z.array(category),
  currencies: z.array(currency),
  currency,
  cart,
  discount: z.union([bestDiscount, z.null()]).openapi({ description: "Null when no line can be bought." }),
  wished_ids: z.array(z.int()),
  open_orders: z.array(openOrder).optional().openapi({ description: "Left out when there are none." }),
});
export type Frame = z.infer<typeof frame>;

export const showFrame = createRoute({
  method: "get",
  path: "/api/frame",
  tags: ["Store"],
  responses: {
    200: jsonReply(
      "What every page shows around its content, as other routes give it.",
      z.object({ data: frame }),
    ),
  },
});
