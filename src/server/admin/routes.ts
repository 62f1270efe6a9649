import * as orders from "#contract/admin-orders.ts";
import * as forms from "#contract/admin-payment-forms.ts";
import { requireUser } from "../accounts/access.ts";
import { recordByHand } from "../ledger/by-hand.ts";
import { changeOrderState, lockOrder, updateOrder } from "../orders/transitions.ts";
import { allForms, saveForm } from "../payments/manage-forms.ts";
import type { Api } from "../platform/http/api.ts";
import { Refusal } from "../platform/http/refusal.ts";
import type { Services } from "../services.ts";
import { describeForMerchant, findOrders } from "./orders.ts";

const OWNERS_ONLY = {
  es: "Solo quien administra la tienda puede hacer esto.",
  en: "Only the store's owner can do this.",
};

export function adminRoutes(api: Api, services: Services): void {
  const { db } = services;

  // Closed by default: a route added under this path needs no check of its own.
  api.use("/api/admin/*", (c, next) => {
    if (requireUser(c.var.visitor).role !== "owner") throw new Refusal(403, OWNERS_ONLY);
    c.header("Cache-Control", "private, no-store");
    return next();
  });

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

  api.openapi(forms.listForms, async (c) => c.json({ data: await allForms(services) }, 200));

  api.openapi(forms.createForm, async (c) =>
    c.json({ data: await saveForm(services, c.req.valid("json")) }, 200),
  );

  api.openapi(forms.replaceForm, async (c) => {
    return c.json({ data: await saveForm(services, c.req.valid("json"), c.req.valid("param").id) }, 200);
  });
}
