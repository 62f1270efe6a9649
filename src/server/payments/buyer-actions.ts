import { balanceDue } from "#domain/balance.ts";
import { isClosed } from "#domain/order-states.ts";
import { tellMerchant } from "../order-mail/to-merchant.ts";
import type { OrderRow } from "../orders/tables.ts";
import { lockOrder, updateOrder } from "../orders/transitions.ts";
import type { Db } from "../platform/database/database.ts";
import { Refusal } from "../platform/http/refusal.ts";
import type { Services } from "../services.ts";
import { loadStoreTerms } from "../settings/terms.ts";
import { amountRefusal, chosenForm, deadlineFor } from "./forms.ts";
import { paymentMessages } from "./messages.ts";
import { paymentKindOf } from "./progress.ts";

/** The merchant needs time to find a transfer, and a weekend or a blackout may come first. */
const TIME_TO_CONFIRM_TRANSFER = 72 * 60 * 60 * 1000;

async function lockPayableOrder(tx: Db, id: number): Promise<OrderRow> {
  const order = await lockOrder(tx, id);
  if (balanceDue(order) === 0 || isClosed(order.state)) throw new Refusal(409, paymentMessages.nothingDue);
  return order;
}

/** The order keeps its currency and its prices. Another form brings its own deadline; the same one, no more time. */
export function switchPaymentForm(services: Services, orderId: number, formId: number): Promise<OrderRow> {
  return services.db.transaction(async (tx) => {
    const order = await lockPayableOrder(tx, orderId);
    const form = await chosenForm(tx, services, await loadStoreTerms(tx), formId);
    const refusal = amountRefusal(form, balanceDue(order), order.currency);
    if (refusal) throw refusal;
    if (form.id === order.paymentFormId) return order;
    return updateOrder(tx, order.id, {
      paymentFormId: form.id,
      paymentFormName: form.name,
      expiresAt: order.state === "pending" ? deadlineFor(form, services.now()) : null,
    });
  });
}

export function noteTransfer(
  services: Services,
  orderId: number,
  transactionNumber: string,
): Promise<OrderRow> {
  return services.db.transaction(async (tx) => {
    const order = await lockPayableOrder(tx, orderId);
    if ((await paymentKindOf(tx, order)) !== "transfer")
      throw new Refusal(409, paymentMessages.notByTransfer);
    if (order.reportedTransfer === transactionNumber) return order;

    // Only the first report extends the deadline: correcting the number does not.
    const extended = Math.max(
      order.expiresAt?.getTime() ?? 0,
      services.now().getTime() + TIME_TO_CONFIRM_TRANSFER,
    );
    const expiresAt = order.expiresAt && !order.reportedTransfer ? new Date(extended) : order.expiresAt;
    const noted = await updateOrder(tx, order.id, { reportedTransfer: transactionNumber, expiresAt });
    await tellMerchant(tx, services, noted, "transfer_reported");
    return noted;
  });
}
