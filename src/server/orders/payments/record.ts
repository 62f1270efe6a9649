import { showMoney } from "#domain/money/money.ts";
import { balanceDue, flagPayment, isPaid } from "#domain/orders/balance.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { ValuedMoney } from "../ledger/entries.ts";
import { appendEntry } from "../ledger/entries.ts";
import { tellBuyer, tellMerchant } from "../mail/tell.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { eraseIfSettled } from "../states/erasure.ts";
import { changeOrderState } from "../states/transitions.ts";

/**
 * Records money that came together for a locked order, whatever its state: money is never turned away unrecorded.
 * A pending order that it covers is confirmed. It stops at a receipt that was recorded before, and gives that payment.
 */
export async function recordPayments(
  tx: Db,
  services: Services,
  order: OrderRow,
  payments: ValuedMoney[],
  atDoor?: { at: Date; isOfficeTold: boolean },
): Promise<ValuedMoney | undefined> {
  const counts = payments.every(
    ({ currency, rate }) => rate !== null || currency === order.currency.short_name,
  );
  const flag = flagPayment(
    order,
    payments.reduce((sum, { value }) => sum + value, 0),
    counts,
  );
  let after = order;
  for (const payment of payments) {
    const entry = {
      ...payment,
      flag: payment === payments.at(-1) ? flag : null,
      createdAt: atDoor?.at ?? services.now(),
    };
    const added = await appendEntry(tx, order, { ...entry, kind: "payment" });
    if (!added) return payment;
    after = added;
  }
  // The report has been answered, and the buyer may have another to make for the rest.
  if (payments.some(({ method }) => method === "transfer"))
    after = await updateOrder(tx, order.id, { reportedTransfer: null });
  if (isPaid(after) && !isPaid(order)) {
    if (after.state === "pending")
      after = await changeOrderState(tx, services, after, "confirmed", "payment");
    await tellBuyer(tx, services, after, "paid");
  }
  // A part of a delivered order's debt has no flag, and its buyer still hears what is left.
  if (counts && balanceDue(after) > 0) await tellBuyer(tx, services, after, "short");
  // Whoever paid at the door for a cancelled order may have its goods, so no refund is promised.
  else if (counts && flag && !(atDoor && flag === "late")) await tellBuyer(tx, services, after, "surplus");
  if (flag && !atDoor?.isOfficeTold)
    await tellMerchant(tx, services, after, flag, payments.map(showMoney).join(" + "));
  await eraseIfSettled(tx, after);
  return undefined;
}
