import { toDecimal } from "#domain/money/money.ts";
import { flagPayment, isPaid, refundGivesAway, waivedByRefund } from "#domain/orders/balance.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { appendEntry, type Money, markUndone, netPaid } from "../ledger/entries.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { tellBuyer, tellMerchant } from "../mail/tell.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { eraseIfSettled } from "../states/erasure.ts";
import { changeOrderState, reopenIfUnpaid } from "../states/transitions.ts";
import { formatEntry } from "../views/present.ts";

/**
 * Records money for a locked order, whatever its state: money is never turned away unrecorded.
 * A pending order that it covers is confirmed. False when the receipt had been recorded before.
 */
export async function recordPayment(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
): Promise<boolean> {
  const flag = flagPayment(order, money.amount, money.currency === order.currency.short_name);
  let after = await appendEntry(tx, order, { ...money, kind: "payment", flag, createdAt: services.now() });
  if (!after) return false;

  // The report has been answered, and the buyer may have another to make for the rest.
  if (money.method === "transfer") after = await updateOrder(tx, order.id, { reportedTransfer: null });
  if (isPaid(after) && !isPaid(order)) {
    if (after.state === "pending")
      after = await changeOrderState(tx, services, after, "confirmed", "payment");
    await tellBuyer(tx, services, after, "paid");
  }
  if (flag && flag !== "other_currency")
    await tellBuyer(tx, services, after, flag === "short" ? "short" : "surplus");
  if (flag) await tellMerchant(tx, services, after, flag, `${toDecimal(money.amount)} ${money.currency}`);
  await eraseIfSettled(tx, after);
  return true;
}

/**
 * For a locked order. `isStillOwed` undoes a payment instead of lowering the price.
 * False when the receipt had been recorded before.
 */
export async function recordRefund(
  tx: Db,
  services: Services,
  order: OrderRow,
  money: Money,
  isStillOwed: boolean,
): Promise<boolean> {
  const before = await netPaid(tx, order, money.currency);
  let after = await appendEntry(tx, order, {
    ...money,
    kind: "refund",
    isUndoing: isStillOwed,
    createdAt: services.now(),
  });
  if (!after) return false;
  if (money.amount > before) {
    throw fieldRefusal("amount", ledgerMessages.refundTooLarge(`${toDecimal(before)} ${money.currency}`));
  }
  if (isStillOwed) {
    await markUndone(tx, order, money);
    after = await reopenIfUnpaid(tx, services, after);
  } else if (money.currency === order.currency.short_name) {
    if (refundGivesAway(order, money.amount)) throw fieldRefusal("amount", ledgerMessages.wouldBeFree);
    after = await updateOrder(tx, order.id, { waived: order.waived + waivedByRefund(order, money.amount) });
  }
  await tellBuyer(tx, services, after, isStillOwed ? "undone" : "refunded", {
    amount: formatEntry(order, money),
  });
  await eraseIfSettled(tx, after);
  return true;
}
