import type { OrderPayment, PaymentProgress } from "#contract/payments.ts";
import { formatTotal } from "#domain/money/money.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import type { Language } from "#domain/text/language.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { amountRefusal, formOfOrder, offeredForms, presentForm } from "#server/terms/payment-forms/forms.ts";
import type { OrderRow } from "../records/tables.ts";
import { nextStep } from "./next-step.ts";
import { isOpen, latestCharge } from "./open.ts";
import type { ChargeRow } from "./tables.ts";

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
  if (kind === "transfer") return order.reportedTransfer ? "reported" : "waiting";
  if (charge?.state === "failed") return "failed";
  return isOpen(charge, order) || charge?.state === "paid" ? "waiting" : "unavailable";
}

export async function paymentProgress(db: Db, order: OrderRow): Promise<PaymentProgress> {
  const { id, kind, isActive, settings } = await formOfOrder(db, order);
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
  };
}
