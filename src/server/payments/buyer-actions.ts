import { balanceDue } from "#domain/balance.ts";
import { HOUR } from "#domain/durations.ts";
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
import type { PaymentFormRow } from "./tables.ts";

/** The merchant needs time to find a transfer, and a weekend or a blackout may come first. */
const TIME_TO_CONFIRM_TRANSFER = 72 * HOUR;
const LONGEST_HOLD = 48 * HOUR;

async function lockPayableOrder(tx: Db, id: number): Promise<OrderRow> {
  const order = await lockOrder(tx, id);
  if (balanceDue(order) === 0 || isClosed(order.state)) throw new Refusal(409, paymentMessages.nothingDue);
  return order;
}

/** Another form's time never shortens a deadline, and changing back and forth cannot put it off for ever. */
function deadlineAfterSwitch(order: OrderRow, form: PaymentFormRow, now: Date): Date | null {
  const fresh = order.state === "pending" ? deadlineFor(form, now) : null;
  if (!fresh || !order.expiresAt) return fresh;
  const latest = order.createdAt.getTime() + LONGEST_HOLD;
  return new Date(Math.max(order.expiresAt.getTime(), Math.min(fresh.getTime(), latest)));
}

/** The order keeps its currency and its prices. Trying the same form again gives no more time. */
export function switchPaymentForm(services: Services, orderId: number, formId: number): Promise<OrderRow> {
  return services.db.transaction(async (tx) => {
    const order = await lockPayableOrder(tx, orderId);
    const form = chosenForm(services, await loadStoreTerms(tx), formId);
    const refusal = amountRefusal(form, balanceDue(order), order.currency);
    if (refusal) throw refusal;
    if (form.id === order.paymentFormId) return order;
    return updateOrder(tx, order.id, {
      paymentFormId: form.id,
      paymentFormName: form.name,
      expiresAt: deadlineAfterSwitch(order, form, services.now()),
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

    // Counted from no later than the longest hold, so that reporting again and again gains nothing.
    const reportedAt = Math.min(services.now().getTime(), order.createdAt.getTime() + LONGEST_HOLD);
    const expiresAt =
      order.expiresAt && new Date(Math.max(order.expiresAt.getTime(), reportedAt + TIME_TO_CONFIRM_TRANSFER));
    const noted = await updateOrder(tx, order.id, { reportedTransfer: transactionNumber, expiresAt });
    await tellMerchant(tx, services, noted, "transfer_reported");
    return noted;
  });
}
