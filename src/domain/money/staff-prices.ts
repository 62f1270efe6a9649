import { lineTotal, proportionOf, shareOf } from "./money.ts";
import {
  amountDue,
  type BestDiscount,
  offerOnLines,
  type PriceableProduct,
  type PricedCart,
} from "./pricing.ts";

/** What staff may do to the prices of an order that they enter. */

export interface StaffPrices {
  /** By product id, in the order's currency. */
  unitPrices: Map<number, number>;
  /** Off the subtotal, besides the store's own discount. */
  discount: number;
}

const shrunk = (amount: number, now: number, before: number): number =>
  proportionOf(amount, Math.min(now, before), before);

/** The store's own discount keeps its share of lines that staff made cheaper, and does not grow with dearer ones. */
export function withStaffPrices<Product extends PriceableProduct, Discount>(
  listed: PricedCart<Product, Discount>,
  { unitPrices, discount }: StaffPrices,
): PricedCart<Product, Discount> {
  const lines = listed.lines.map((line) => {
    const computed = unitPrices.get(line.product.id) ?? line.unitPrice.computed;
    return { ...line, unitPrice: { ...line.unitPrice, computed }, total: lineTotal(computed, line.quantity) };
  });
  const subtotal = lines.reduce((sum, { total }) => sum + total, 0);
  const repriced = ({ discount, amount, ofLines }: BestDiscount<Discount>): BestDiscount<Discount> =>
    ofLines
      ? offerOnLines(
          discount,
          listed.lines.map(({ total }, place) =>
            shrunk(ofLines[place] ?? 0, lines[place]?.total ?? 0, total),
          ),
        )
      : { discount, amount: shrunk(amount, subtotal, listed.subtotal) };
  const best = listed.best && repriced(listed.best);
  const total = amountDue(subtotal, (best?.amount ?? 0) + discount, listed.shipping);
  return { lines, subtotal, best, shipping: listed.shipping, total };
}

/** The lowest price that a limit in basis points lets staff give. */
export function leastPrice(listed: number, limit: number): number {
  return listed - shareOf(listed, limit);
}

/** The largest discount that the limit leaves, once the lowered lines are counted. A raised line buys no room. */
export function discountRoom(
  listed: PricedCart<PriceableProduct, unknown>,
  unitPrices: StaffPrices["unitPrices"],
  limit: number,
): number {
  const lowered = listed.lines.reduce((sum, { product, quantity, unitPrice, total }) => {
    return sum + Math.max(0, total - lineTotal(unitPrices.get(product.id) ?? unitPrice.computed, quantity));
  }, 0);
  return Math.max(0, shareOf(listed.total - listed.shipping, limit) - lowered);
}
