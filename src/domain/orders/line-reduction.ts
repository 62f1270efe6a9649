import type { Quantity } from "../catalog/quantity.ts";
import { ONE } from "../catalog/quantity.ts";
import { lineTotal, proportionOf } from "../money/money.ts";
import type { Account } from "./balance.ts";

export interface Goods {
  subtotal: number;
  discount: number;
}

export type Bill = Account & Goods;

/**
 * An order's figures once goods worth `value` are taken off, or added if it is negative. Its discount keeps the share
 * of the subtotal that it had `asPlaced`, so several changes round once, and it never passes what it was then.
 * With `wasRefunded`, what earlier refunds took off the price was for these goods, and does not count again.
 */
export function reduceBill(bill: Bill, asPlaced: Goods, value: number, wasRefunded = false): Bill {
  const subtotal = bill.subtotal - value;
  const discount = proportionOf(asPlaced.discount, Math.min(subtotal, asPlaced.subtotal), asPlaced.subtotal);
  const total = bill.total - value + (bill.discount - discount);
  const stillWaived = wasRefunded ? Math.max(0, bill.waived - Math.max(0, bill.total - total)) : bill.waived;
  // What earlier refunds took off the price cannot be more than the price.
  const waived = Math.min(stillWaived, total);
  return { state: bill.state, paid: bill.paid, subtotal, discount, total, waived };
}

/** How many of a line's units are worth exactly what refunds have taken off the price, if any number is. */
export function unitsRefunded(
  bill: Bill,
  asPlaced: Goods,
  line: { unitPrice: number; quantity: Quantity },
): number | undefined {
  for (let units = 1; bill.waived > 0 && units * ONE <= line.quantity; units++)
    if (bill.total - reduceBill(bill, asPlaced, lineTotal(line.unitPrice, units * ONE)).total === bill.waived)
      return units;
  return undefined;
}
