import * as contract from "#contract/payments.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { countAttempt, enforceLimit } from "#server/platform/http/rate-limit.ts";
import type { Services } from "#server/platform/services/services.ts";
import { offeredForms, presentForm } from "#server/terms/payment-forms/forms.ts";
import { askAboutOrder } from "../charges/check.ts";
import { findReturn, keepLinkForReturn } from "../charges/gateway-return.ts";
import { startPayment } from "../charges/next-step.ts";
import { paymentProgress } from "../charges/progress.ts";
import { orderByLink } from "../views/find.ts";
import { hidingLink } from "../views/hidden-links.ts";
import { noteTransfer, switchPaymentForm } from "./payment-actions.ts";

/** For each order. A change may cost a call to a gateway or a mail to the merchant. */
const PAYMENT_CHANGES = { name: "payment-changes", max: 20, seconds: 3600 };
const RETURNS = { name: "gateway-returns", max: 30, seconds: 3600 };

export function paymentRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(contract.listPaymentForms, async (c) => {
    const forms = offeredForms(services, await currentTerms(services));
    return c.json({ data: forms.map((form) => presentForm(form, c.var.visitor.language)) }, 200);
  });

  api.openapi(contract.showPaymentProgress, async (c) => {
    return c.json(
      await paymentProgress(db, await orderByLink(db, c.req.valid("param").token, c.var.visitor)),
      200,
    );
  });

  api.openapi(contract.payOrder, async (c) => {
    const { id } = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    await enforceLimit(services, PAYMENT_CHANGES, String(id));
    // An earlier try may have been paid after all, and the buyer must not be asked to pay twice.
    await askAboutOrder(services, id);
    const order = await switchPaymentForm(services, id, c.req.valid("json").payment);
    const payform = await startPayment(services, order, c.var.visitor.language);
    keepLinkForReturn(c, services.config, order);
    return c.json(hidingLink(c, order, { payform }), 200);
  });

  api.openapi(contract.reportTransfer, async (c) => {
    const { id } = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    await enforceLimit(services, PAYMENT_CHANGES, String(id));
    const order = await noteTransfer(services, id, c.req.valid("json").transaction_number);
    return c.json(await paymentProgress(db, order), 200);
  });

  api.openapi(contract.returnFromGateway, async (c) => {
    const { page, order } = await findReturn(c, db, c.req.valid("param").token);
    // Past the limit the buyer still gets their page, and the poll still finds their payment.
    if (order && (await countAttempt(db, services.now(), RETURNS, String(order.id))) === 0)
      await askAboutOrder(services, order.id);
    return c.redirect(page, 303);
  });
}
