import type { Context } from "hono";
import { cancelOrder, eraseOrder, type LinkedOrder, showOrderByLink } from "#contract/orders.ts";
import * as contract from "#contract/payments.ts";
import { buyerCanCancel, isClosed } from "#domain/orders/order-states.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import { countAttempt, enforceAddressLimit, enforceLimit } from "#server/platform/http/rate-limit.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { offeredForms, presentForm } from "#server/terms/payment-forms/forms.ts";
import { askAboutOrder } from "../charges/check.ts";
import { findReturn, keepLinkForReturn } from "../charges/gateway-return.ts";
import { describePayment, paymentProgress, startPayment } from "../charges/progress.ts";
import { claimsOnOrder } from "../claims/for-buyer.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { joinGuestOrders, lockOrder } from "../records/write.ts";
import { eraseAsBuyer, erasureOf } from "../states/erasure.ts";
import { emptyPrivateLinks, hidingLink, isLeftBehind, isOwnOrder, orderByLink } from "../views/access.ts";
import { describeToBuyer, orderPath } from "../views/present.ts";
import { proofForBuyer } from "../views/proof.ts";
import { cancelAsBuyer, noteTransfer, noteTransferPicture, switchPaymentForm } from "./actions.ts";

/** With the limit on unpaid orders, this stops a visitor from placing and cancelling without end. */
const CANCELLATIONS = { name: "cancellations", max: 15, seconds: 3600 };

const NO_RECIPIENT = {
  beneficiary: null,
  address: null,
  lastMove: null,
  courierNote: null,
  secondPhone: null,
  giftMessage: null,
};

/** Reminders stand above the orders, so what an order's page says of its own is handed in. */
type ReminderReader = (
  services: Services,
  order: OrderRow,
  visitor: Visitor,
) => Promise<LinkedOrder["reminder"]>;

export function orderRoutes(api: Api, services: Services, reminderOn: ReminderReader): void {
  const { db } = services;

  async function linked(c: Context<Environment>, order: OrderRow): Promise<LinkedOrder> {
    const { visitor } = c.var;
    const { language } = visitor;
    const isGuarded = await isLeftBehind(c, db, order);
    const erasure = erasureOf(order, visitor);
    // The store keeps a recipient who is to be erased only in order to deliver and settle.
    const shown = isGuarded || order.eraseWhenClosed ? { ...order, ...NO_RECIPIENT } : order;
    return hidingLink(c, order, {
      // Whoever was passed the link has not been given the code.
      data: await describeToBuyer(
        services,
        isOwnOrder(order, visitor) ? shown : { ...shown, coupon: null },
        language,
      ),
      proof: isGuarded ? undefined : await proofForBuyer(db, order),
      payment: await describePayment(services, order, language),
      can_cancel: !isGuarded && buyerCanCancel(order.state),
      ...(!isGuarded && (await claimsOnOrder(c, services, order))),
      reminder: await reminderOn(services, order, visitor),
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

/** For each order. A change may cost a call to a gateway or a mail to the merchant. */
const PAYMENT_CHANGES = { name: "payment-changes", max: 20, seconds: 3600 };
/** For each IP address, since decoding one is costly. */
const PICTURES = { name: "transfer-pictures", max: 60, seconds: 3600 };
const RETURNS = { name: "gateway-returns", max: 30, seconds: 3600 };

export function paymentRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(contract.listPaymentForms, async (c) => {
    const forms = offeredForms(services, await currentTerms(services));
    return c.json({ data: forms.map((form) => presentForm(form, c.var.visitor.language)) }, 200);
  });

  api.openapi(contract.showPaymentProgress, async (c) => {
    const order = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    return c.json(await paymentProgress(db, order), 200);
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

  api.openapi(contract.attachTransferPicture, async (c) => {
    const { id } = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    await enforceLimit(services, PAYMENT_CHANGES, String(id));
    await enforceAddressLimit(services, PICTURES, c.var.visitor);
    const order = await noteTransferPicture(services, id, new Uint8Array(await c.req.arrayBuffer()));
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
