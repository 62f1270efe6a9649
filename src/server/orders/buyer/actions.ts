import { balanceDue } from "#domain/orders/balance.ts";
import { buyerCanCancel, isClosed } from "#domain/orders/order-states.ts";
import { TIME_TO_CONFIRM_TRANSFER } from "#domain/orders/payment-setup.ts";
import { HOUR } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { amountRefusal, chosenForm, deadlineFor, paymentFormOf } from "#server/terms/payment-forms/forms.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import { loadStoreTerms } from "#server/terms/store-terms/terms.ts";
import { tellBuyer, tellMerchant } from "../mail/tell.ts";
import { orderMessages } from "../records/messages.ts";
import { addPicture } from "../records/pictures.ts";
import { redrawPicture } from "../records/redraw-picture.ts";
import { amountReported } from "../records/reported-transfer.ts";
import type { OrderRow } from "../records/tables.ts";
import { lockOrder, updateOrder } from "../records/write.ts";
import { changeOrderState } from "../states/transitions.ts";

const LONGEST_HOLD = 48 * HOUR;

async function lockPayableOrder(tx: Db, id: number): Promise<OrderRow> {
  const order = await lockOrder(tx, id);
  if (balanceDue(order) === 0 || isClosed(order.state)) throw new Refusal(409, paymentMessages.nothingDue);
  return order;
}

/** A deadline only ever moves later, and the merchant is then warned of the new one. */
function putOffUntil({ state, expiresAt }: OrderRow, instant: number): Partial<OrderRow> {
  const isLater = state === "pending" && expiresAt !== null && instant > expiresAt.getTime();
  return isLater ? { expiresAt: new Date(instant), isWarned: false } : {};
}

/** Changing forms back and forth, or reporting again and again, gains nothing past this instant. */
const endOfHold = (order: OrderRow): number => order.createdAt.getTime() + LONGEST_HOLD;

/** The order keeps its currency and its prices. Trying the same form again gives no more time. */
export function switchPaymentForm(services: Services, orderId: number, formId: number): Promise<OrderRow> {
  return services.db.transaction(async (tx) => {
    const order = await lockPayableOrder(tx, orderId);
    const form = chosenForm(services, await loadStoreTerms(tx), formId);
    const refusal = amountRefusal(form, balanceDue(order), order.currency);
    if (refusal) throw refusal;
    if (form.id === order.paymentFormId) return order;
    const switched = await updateOrder(tx, order.id, {
      paymentFormId: form.id,
      paymentFormName: form.name,
      paysWith: null,
      ...putOffUntil(order, Math.min(deadlineFor(form, services.now()).getTime(), endOfHold(order))),
    });
    await tellBuyer(tx, services, switched, "form_changed", { form });
    return switched;
  });
}

async function lockTransferOrder(tx: Db, id: number): Promise<OrderRow> {
  const order = await lockPayableOrder(tx, id);
  if ((await paymentFormOf(tx, order)).kind !== "transfer")
    throw new Refusal(409, paymentMessages.notByTransfer);
  return order;
}

async function report(
  tx: Db,
  services: Services,
  order: OrderRow,
  transactionNumber: string,
): Promise<OrderRow> {
  if (order.reportedTransfer === transactionNumber) return order;
  const reportedAt = Math.min(services.now().getTime(), endOfHold(order));
  const noted = await updateOrder(tx, order.id, {
    reportedTransfer: transactionNumber,
    // A corrected number is still the same transfer.
    reportedAmount: amountReported(order) || balanceDue(order),
    ...putOffUntil(order, reportedAt + TIME_TO_CONFIRM_TRANSFER),
  });
  await tellMerchant(tx, services, noted, "transfer_reported");
  return noted;
}

export function noteTransfer(
  services: Services,
  orderId: number,
  transactionNumber: string,
): Promise<OrderRow> {
  return services.db.transaction(async (tx) =>
    report(tx, services, await lockTransferOrder(tx, orderId), transactionNumber),
  );
}

/** The picture joins the transfer that is reported, or else reports one with no number. */
export async function noteTransferPicture(
  services: Services,
  orderId: number,
  file: Uint8Array,
): Promise<OrderRow> {
  // Asked first too, so that no picture is decoded for an order that takes none.
  await lockTransferOrder(services.db, orderId);
  const picture = await redrawPicture(file, "transfer");
  return services.db.transaction(async (tx) => {
    const order = await lockTransferOrder(tx, orderId);
    await addPicture(tx, order, { kind: "transfer" }, picture, services.now());
    return report(tx, services, order, order.reportedTransfer ?? "");
  });
}

export function cancelAsBuyer(services: Services, orderId: number): Promise<OrderRow> {
  return services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId);
    if (order.state !== "cancelled" && !buyerCanCancel(order.state))
      throw new Refusal(409, orderMessages.tooLateToCancel);
    return changeOrderState(tx, services, order, "cancelled", "buyer");
  });
}
