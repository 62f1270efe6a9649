import { showOrderByLink } from "#contract/orders.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { orderByLink } from "./find.ts";
import { describeOrder } from "./present.ts";

export function orderRoutes(api: Api, { db }: Services): void {
  api.openapi(showOrderByLink, async (c) => {
    const order = await orderByLink(db, c.req.valid("param").token);
    c.header("Cache-Control", "private, no-store");
    return c.json({ data: await describeOrder(db, order, c.var.visitor.language) }, 200);
  });
}
