import { shareDiscount } from "./discount-shares.ts";
import { type DiscountBasis, discountOn, type Goods } from "./line-reduction.ts";

/**
 * A discount on some products belongs to their lines. Each line of such an order keeps its total and its discount as
 * placed, and shrinks by itself, so that missing rice never changes the price of the cheese.
 */

interface Line {
  total: number;
  ownDiscount: Goods | null;
}

const NONE: Goods = { subtotal: 0, discount: 0 };

export const haveOwnDiscounts = (lines: Line[]): boolean => lines.some(({ ownDiscount }) => ownDiscount);

/** A new order's lines. `ofLines` is what its discount took off each. The rest of `discount` is the staff's. */
export function placeOwnDiscounts<Placed extends Line>(
  lines: Placed[],
  ofLines: number[],
  discount: number,
): (Placed & { discount: number })[] {
  const left = lines.map((line, place) => ({ line, total: line.total - (ofLines[place] ?? 0) }));
  const rest = ofLines.reduce((sum, amount) => sum - amount, discount);
  return withOwnDiscounts(
    shareDiscount(left, rest).map(({ line, total, discount: share }) => ({
      ...line,
      ownDiscount: { subtotal: line.total, discount: line.total - total + share },
    })),
  );
}

/** Each line's discount at its present total. One that was added later has none. */
export function withOwnDiscounts<Changed extends Line>(lines: Changed[]): (Changed & { discount: number })[] {
  return lines.map((line) => {
    const ownDiscount = line.ownDiscount ?? NONE;
    return { ...line, ownDiscount, discount: discountOn(line.total, ownDiscount) };
  });
}

/** A substitute takes over the discount of what it replaces. The part that is kept, worth `keptTotal`, has the rest. */
export function splitOwnDiscount(own: Goods, keptTotal: number): { kept: Goods; passed: Goods } {
  const kept = { subtotal: Math.min(keptTotal, own.subtotal), discount: discountOn(keptTotal, own) };
  return { kept, passed: { subtotal: own.subtotal - kept.subtotal, discount: own.discount - kept.discount } };
}

/** For asking what a change to this one line would do to an order with that `subtotal`. */
export function basisOfLine(own: Goods, total: number, subtotal: number): DiscountBasis {
  return { ...own, givenAway: subtotal - total };
}
