import type { Context } from "hono";
import { cancelOrder, eraseOrder, type LinkedOrder, showOrderByLink } from "#contract/orders.ts";
import { buyerCanCancel, isClosed } from "#domain/orders/order-states.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import { enforceLimit } from "#server/platform/http/rate-limit.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { keepLinkForReturn } from "../charges/gateway-return.ts";
import { describePayment } from "../charges/progress.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { joinGuestOrders, lockOrder } from "../records/write.ts";
import { cancelAsBuyer } from "../states/cancel.ts";
import { eraseAsBuyer, erasureOf } from "../states/erasure.ts";
import { orderByLink } from "../views/find.ts";
import { emptyPrivateLinks, hidingLink, isLeftBehind } from "../views/hidden-links.ts";
import { describeOrder, orderPath } from "../views/present.ts";

/** With the limit on unpaid orders, this stops a visitor from placing and cancelling without end. */
const CANCELLATIONS = { name: "cancellations", max: 15, seconds: 3600 };

export function orderRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function linked(c: Context<Environment>, order: OrderRow): Promise<LinkedOrder> {
    const { visitor } = c.var;
    const { language } = visitor;
    const isGuarded = await isLeftBehind(c, db, order);
    const erasure = erasureOf(order, visitor);
    // The store keeps a recipient who is to be erased only in order to deliver and settle.
    const shown = isGuarded || order.eraseWhenClosed ? { ...order, beneficiary: null, address: null } : order;
    return hidingLink(c, order, {
      data: await describeOrder(db, shown, language),
      payment: await describePayment(services, order, language),
      can_cancel: !isGuarded && buyerCanCancel(order.state),
      erasure,
      needs_login: isGuarded || (isClosed(order.state) && erasure === "unavailable"),
      order_url: orderPath(order),
    });
  }

  api.use("/api/admin/*", emptyPrivateLinks);

  api.openapi(showOrderByLink, async (c) => {
    if (c.var.visitor.user) await joinGuestOrders(db, c.var.visitor.user);
    const order = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    c.header("Cache-Control", "private, no-store");
    keepLinkForReturn(c, services.config, order);
    return c.json(await linked(c, order), 200);
  });

  api.openapi(cancelOrder, async (c) => {
    await enforceLimit(services, CANCELLATIONS, c.var.visitor.owner);
    const order = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    if (await isLeftBehind(c, db, order)) throw new Refusal(403, orderMessages.belongsToAccount);
    return c.json(await linked(c, await cancelAsBuyer(services, order.id)), 200);
  });

  api.openapi(eraseOrder, async (c) => {
    const { visitor } = c.var;
    const { id } = await orderByLink(db, c.req.valid("param").token, visitor);
    const order = await db.transaction(async (tx) =>
      eraseAsBuyer(tx, services, await lockOrder(tx, id), visitor),
    );
    return c.json(await linked(c, order), 200);
  });
}
