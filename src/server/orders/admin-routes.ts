import * as orders from "#contract/admin-orders.ts";
import { requireUser } from "../accounts/access.ts";
import { recordByHand } from "../ledger/by-hand.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { describeForMerchant, findOrders } from "./admin-views.ts";
import { changeOrderState, lockOrder, updateOrder } from "./transitions.ts";

export function orderAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(orders.listOrders, async (c) => {
    return c.json({ data: await findOrders(db, c.req.valid("query"), c.var.visitor.language) }, 200);
  });

  api.openapi(orders.showOrder, async (c) => {
    return c.json(
      { data: await describeForMerchant(db, c.req.valid("param").id, c.var.visitor.language) },
      200,
    );
  });

  api.openapi(orders.changeState, async (c) => {
    const { id } = c.req.valid("param");
    await db.transaction(async (tx) =>
      changeOrderState(tx, services, await lockOrder(tx, id), c.req.valid("json").state),
    );
    return c.json({ data: await describeForMerchant(db, id, c.var.visitor.language) }, 200);
  });

  for (const [route, kind] of [
    [orders.addPayment, "payment"],
    [orders.addRefund, "refund"],
  ] as const) {
    api.openapi(route, async (c) => {
      const { id } = c.req.valid("param");
      await recordByHand(services, requireUser(c.var.visitor), { ...c.req.valid("json"), kind, orderId: id });
      return c.json({ data: await describeForMerchant(db, id, c.var.visitor.language) }, 200);
    });
  }

  api.openapi(orders.dismissTransfer, async (c) => {
    const { id } = c.req.valid("param");
    await db.transaction(async (tx) =>
      updateOrder(tx, (await lockOrder(tx, id)).id, { reportedTransfer: null }),
    );
    return c.json({ data: await describeForMerchant(db, id, c.var.visitor.language) }, 200);
  });
}
