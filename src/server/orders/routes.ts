import { cancelOrder, type LinkedOrder, showOrderByLink } from "#contract/orders.ts";
import type { Language } from "#domain/language.ts";
import { buyerCanCancel } from "#domain/order-states.ts";
import { describePayment } from "../payments/progress.ts";
import type { Api } from "../platform/http/api.ts";
import { enforceLimit } from "../platform/http/rate-limit.ts";
import type { Services } from "../services.ts";
import { cancelAsBuyer } from "./cancel.ts";
import { orderByLink } from "./find.ts";
import { describeOrder } from "./present.ts";
import type { OrderRow } from "./tables.ts";

/** With the limit on unpaid orders, it stops a visitor from placing and cancelling without end. */
const CANCELLATIONS = { name: "cancellations", max: 15, seconds: 3600 };

export function orderRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function linked(order: OrderRow, language: Language): Promise<LinkedOrder> {
    return {
      data: await describeOrder(db, order, language),
      payment: await describePayment(services, order, language),
      can_cancel: buyerCanCancel(order.state),
    };
  }

  api.openapi(showOrderByLink, async (c) => {
    const order = await orderByLink(db, c.req.valid("param").token);
    c.header("Cache-Control", "private, no-store");
    return c.json(await linked(order, c.var.visitor.language), 200);
  });

  api.openapi(cancelOrder, async (c) => {
    await enforceLimit(services, CANCELLATIONS, c.var.visitor.owner);
    const { id } = await orderByLink(db, c.req.valid("param").token);
    return c.json(await linked(await cancelAsBuyer(services, id), c.var.visitor.language), 200);
  });
}
