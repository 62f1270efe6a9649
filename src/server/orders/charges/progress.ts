import type { OrderPayment, Payform, PaymentProgress } from "#contract/payments.ts";
import { formatTotal } from "#domain/money/money.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { isGatewayKind, type PaymentKind } from "#domain/orders/payment-kinds.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { simulatorPage } from "#server/gateways/simulation/simulation.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import {
  amountRefusal,
  type OfferedForm,
  offeredForms,
  paymentFormOf,
  presentForm,
} from "#server/terms/payment-forms/forms.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import { listPictures } from "../records/pictures.ts";
import type { OrderRow } from "../records/tables.ts";
import { qrImage } from "../transfers/qr-image.ts";
import { transferInfo } from "../transfers/transfer-info.ts";
import { orderPath } from "../views/present.ts";
import { isOpen, latestCharge, openCharge } from "./open.ts";
import type { ChargeRow } from "./tables.ts";

function aboutOrder({
  id,
  reference,
  total,
  currency,
}: OrderRow): Omit<Payform, "type" | "data" | "message"> {
  return {
    transaction: { id, reference },
    total,
    totalFormatted: formatTotal(total, currency),
    currency: currency.short_name,
  };
}

/** How to pay with what there already is. Null when a gateway would have to be asked first. */
async function nextStep(
  services: Services,
  order: OrderRow,
  form: OfferedForm | undefined,
  charge: ChargeRow | undefined,
  language: Language,
): Promise<Payform | null> {
  const about = aboutOrder(order);
  if (balanceDue(order) === 0 || form?.kind === "cash") {
    return { type: "none", ...about, data: null, message: paymentMessages.placed[language] };
  }
  if (form?.kind === "transfer") {
    const data = { info: await transferInfo(services, order, form, language) };
    return { type: "info", ...about, data, message: paymentMessages.followInstructions[language] };
  }
  if (!form || !isGatewayKind(form.kind) || !isOpen(charge, order)) return null;

  if ("url" in charge.next) {
    const message = paymentMessages.leavingFor(inLanguage(form.name, language))[language];
    return { type: "redirect", ...about, data: charge.next, message };
  }
  const simulator = form.settings.simulated && simulatorPage(services.config, form.kind, charge.gatewayId);
  const data = {
    qr_image: await qrImage(charge.next.qr),
    url: charge.next.appUrl,
    simulator_url: simulator ? `${simulator}?back=${encodeURIComponent(orderPath(order))}` : undefined,
  };
  return { type: "qr", ...about, data, message: paymentMessages.scan[language] };
}

/**
 * The answer to placing or retrying an order. It runs after the order is stored, since it may call a gateway.
 * If that fails, the buyer is sent to the order's own page, where they can retry or choose another form.
 */
export async function startPayment(
  services: Services,
  order: OrderRow,
  language: Language,
): Promise<Payform> {
  const forms = offeredForms(services, await currentTerms(services));
  const form = forms.find(({ id }) => id === order.paymentFormId);
  const charge =
    form?.gateway && balanceDue(order) > 0 ? await openCharge(services, order, form.gateway) : undefined;
  return (
    (await nextStep(services, order, form, charge, language)) ?? {
      type: "redirect",
      ...aboutOrder(order),
      data: { url: services.config.publicUrl + orderPath(order) },
      message: paymentMessages.gatewayDown(inLanguage(order.paymentFormName, language))[language],
    }
  );
}

const VERSION_LENGTH = 8;

function statusOf(
  order: OrderRow,
  kind: PaymentKind,
  charge: ChargeRow | undefined,
): PaymentProgress["status"] {
  if (order.state === "cancelled") return "cancelled";
  if (balanceDue(order) === 0) return "paid";
  // What is still owed at the door is the merchant's to collect.
  if (kind === "cash" || order.state === "delivered") return "on_delivery";
  if (kind === "transfer") return order.reportedTransfer === null ? "waiting" : "reported";
  if (charge?.state === "failed") return "failed";
  return isOpen(charge, order) || charge?.state === "paid" ? "waiting" : "unavailable";
}

export async function paymentProgress(db: Db, order: OrderRow): Promise<PaymentProgress> {
  const { id, kind, isActive, settings } = await paymentFormOf(db, order);
  const status = statusOf(order, kind, await latestCharge(db, order));
  const { state, total, paid, waived, expiresAt, reportedTransfer } = order;
  // A gateway's settings are its credentials, of which not even a hash may leave.
  const wayToPay = [id, isActive, kind === "transfer" && settings];
  const shown = [status, state, total, paid, waived, expiresAt, reportedTransfer, wayToPay];
  const version = hashToken(JSON.stringify(shown)).slice(0, VERSION_LENGTH);
  return { status, paid, currency: order.currency.short_name, version };
}

/** Everything that the order's page says about its payment. Writes nothing. */
export async function describePayment(
  services: Services,
  order: OrderRow,
  language: Language,
): Promise<OrderPayment> {
  const { db } = services;
  const due = balanceDue(order);
  const isPayable = due > 0 && !isClosed(order.state);
  const offered = isPayable ? offeredForms(services, await currentTerms(services)) : [];
  const forms = offered.filter((form) => !amountRefusal(form, due, order.currency));
  const form = forms.find(({ id }) => id === order.paymentFormId);
  const next = form ? await nextStep(services, order, form, await latestCharge(db, order), language) : null;
  return {
    ...(await paymentProgress(db, order)),
    paidFormatted: formatTotal(order.paid, order.currency),
    due,
    dueFormatted: formatTotal(due, order.currency),
    refundDue: refundDue(order),
    refundDueFormatted: formatTotal(refundDue(order), order.currency),
    expiresAt: order.expiresAt?.toISOString() ?? null,
    form_id: order.paymentFormId,
    forms: forms.map((each) => presentForm(each, language)),
    next: next?.type === "none" ? null : next,
    reported_transfer: order.reportedTransfer,
    transfer_pictures:
      form?.kind === "transfer" ? (await listPictures(db, [order.id], "transfer")).length : 0,
  };
}
