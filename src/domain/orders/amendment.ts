import type { Quantity } from "../catalog/quantity.ts";
import { ONE } from "../catalog/quantity.ts";
import { lineTotal, proportionOf } from "../money/money.ts";
import { type Account, balanceDue, isPaid } from "./balance.ts";

/** What to do when a product is missing, as the buyer chose at checkout. */
export const MISSING_CHOICES = ["substitute", "call", "omit"] as const;
export type MissingChoice = (typeof MISSING_CHOICES)[number];

export const WEIGHT_TOLERANCE_PERCENT = 10;

/** Whether charging a weight takes the buyer's agreement. */
export function isOverweight(weight: Quantity, agreed: Quantity): boolean {
  return weight * 100 > agreed * (100 + WEIGHT_TOLERANCE_PERCENT);
}

/** Money has been taken, and none is owed. Such an order never owes more unless staff say so. */
export function isPaidUp(account: Account): boolean {
  return account.paid > 0 && isPaid(account);
}

/**
 * What amendments have added to a paid order without charging it. A fall in the price undoes that first, or
 * correcting a weight would refund money that was never paid. Neither account's `waived` includes the extra.
 */
export function waivedExtraAfter(
  before: Account,
  after: Account,
  extra: number,
  waivesRise: boolean,
): number {
  const rise = after.total - after.waived - (before.total - before.waived);
  if (rise <= 0) return Math.max(0, extra + rise);
  return waivesRise ? extra + balanceDue({ ...after, waived: after.waived + extra }) : extra;
}

/** A part of a combo that was ordered. Amounts are for one combo. */
export interface PricedPart {
  quantity: Quantity;
  /** What the product cost on its own. */
  unitPrice: number;
  /** What the part that was first ordered was worth on its own, and its share of the combo's price. */
  placed: { value: number; share: number };
}

/** A part that is swapped for less, or left out, lowers its share in proportion. None ever raises it. */
export function chargeForPart({ quantity, unitPrice, placed: { value, share } }: PricedPart): number {
  return Math.min(share, proportionOf(share, lineTotal(unitPrice, quantity), value));
}

/** The unit price of a line whose total is capped. It is rounded down, so fewer units never cost more. */
export function unitPriceWithin(total: number, quantity: Quantity): number {
  return Number((BigInt(total) * BigInt(ONE)) / BigInt(quantity));
}
