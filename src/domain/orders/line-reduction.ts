import type { Quantity } from "../catalog/quantity.ts";
import { ONE } from "../catalog/quantity.ts";
import { lineTotal, proportionOf } from "../money/money.ts";
import type { Account } from "./balance.ts";

export interface Goods {
  subtotal: number;
  discount: number;
}

export type Bill = Account & Goods;

/** Goods whose discount is shared out in proportion. `givenAway` is the worth of others, which take no share. */
export type DiscountBasis = Goods & { givenAway?: number };

export function discountOn(subtotal: number, { givenAway = 0, ...basis }: DiscountBasis): number {
  return proportionOf(
    basis.discount,
    Math.min(Math.max(0, subtotal - givenAway), basis.subtotal),
    basis.subtotal,
  );
}

/** For an amount that does not shrink with the goods. A voucher is one: money that the store owed. */
export function fixedBasis(discount: number): Goods {
  return { subtotal: discount, discount };
}

/**
 * What a delivered order's discount is shared over when goods come back. If the order outgrew its discount, that is
 * the goods that were charged for, or the first to come back would be refunded with no discount at all. Of the
 * waived `extra`, the `returning` part comes off first, and the rest stays.
 */
export function basisOfReturn(
  order: Goods,
  asPlaced: Goods,
  extra: number,
  returning: number,
): DiscountBasis {
  const { subtotal, discount } = order;
  if (subtotal <= asPlaced.subtotal && discount === discountOn(subtotal, asPlaced)) return asPlaced;
  return { subtotal: subtotal - extra, discount, givenAway: Math.max(0, extra - returning) };
}

/**
 * An order's figures once goods worth `value` are taken off, or added if it is negative. Its discount keeps the share
 * of the subtotal that it had `asPlaced`, so several changes round once, and it never passes what it was then.
 * With `wasRefunded`, what earlier refunds took off the price was for these goods, and does not count again.
 */
export function reduceBill(bill: Bill, asPlaced: DiscountBasis, value: number, wasRefunded = false): Bill {
  const subtotal = bill.subtotal - value;
  const discount = discountOn(subtotal, asPlaced);
  const total = bill.total - value + (bill.discount - discount);
  const stillWaived = wasRefunded ? Math.max(0, bill.waived - Math.max(0, bill.total - total)) : bill.waived;
  // What earlier refunds took off the price cannot be more than the price.
  const waived = Math.min(stillWaived, total);
  return { state: bill.state, paid: bill.paid, subtotal, discount, total, waived };
}

/** How many of a line's units are worth exactly what refunds have taken off the price, if any number is. */
export function unitsRefunded(
  bill: Bill,
  basis: DiscountBasis,
  line: { unitPrice: number; quantity: Quantity },
): number | undefined {
  const totalWithout = (units: number): number =>
    reduceBill(bill, basis, lineTotal(line.unitPrice, units * ONE)).total;
  for (let units = 1; bill.waived > 0 && units * ONE <= line.quantity; units++)
    if (totalWithout(0) - totalWithout(units) === bill.waived) return units;
  return undefined;
}
