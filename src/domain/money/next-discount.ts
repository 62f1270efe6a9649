import type { Items } from "./code-pricing.ts";
import { type DiscountRule, isRunning, lowersShelfPrice, offSubtotal } from "./discounts.ts";
import { convertBack, lineTotal } from "./money.ts";
import { type PricingTerms, priceCart } from "./pricing.ts";
import { missingFor } from "./thresholds.ts";

/** Both amounts are in the shopper's currency. */
export interface NextDiscount {
  discount: DiscountRule;
  /** What the subtotal lacks. */
  missing: number;
  /** What the discount takes off once exactly that is added. */
  amount: number;
}

/** The shopper's code, and the price of the delivery that it may make free. */
export interface Rival {
  coupon: DiscountRule;
  delivery: number;
}

/**
 * The nearest automatic discount that more goods would earn, if it then takes more off than any that the cart
 * has earned already: a percentage grows with the cart, and may still beat it. So may a code.
 */
export function nextDiscount(items: Items, terms: PricingTerms, rival?: Rival): NextDiscount | null {
  const automatic = terms.discounts.filter((discount) => !discount.code && isRunning(discount, terms.now));
  const onShelf = automatic.filter(lowersShelfPrice);
  const { lines, subtotal } = priceCart(items, { ...terms, discounts: onShelf });
  const inMain = lines.reduce((sum, line) => sum + lineTotal(line.unitPrice.inMain, line.quantity), 0);

  /** What is added may be anything, so a discount on some products counts only those that the cart has. */
  function amountAfter(added: number): (discount: DiscountRule) => number {
    const grownInMain = inMain + convertBack(added, terms.exchangeRate);
    return (discount) => {
      if (discount.appliesTo === "cart") return offSubtotal(discount, subtotal + added, grownInMain, terms);
      const discounts = [...onShelf, { ...discount, code: null, minimumOrder: 1 }];
      return priceCart(items, { ...terms, discounts }).best?.amount ?? 0;
    };
  }

  const deliverySaved = ({ freeDelivery }: DiscountRule): number => (freeDelivery && rival?.delivery) || 0;
  const offers = [
    ...automatic.filter((discount) => !lowersShelfPrice(discount)),
    ...(rival ? [rival.coupon] : []),
  ]
    .map((discount) => ({
      discount,
      missing: missingFor(discount.minimumOrder, { shown: subtotal, inMain }, terms.exchangeRate),
    }))
    .sort((a, b) => a.missing - b.missing || a.discount.id - b.discount.id);

  for (const missing of new Set(offers.map((offer) => offer.missing).filter(Boolean))) {
    const amountOf = amountAfter(missing);
    const reached = offers
      .filter((offer) => offer.missing <= missing)
      .map((offer) => ({ ...offer, amount: amountOf(offer.discount) + deliverySaved(offer.discount) }));
    // Between equals, the one that needs less wins.
    const best = reached.reduce((one, other) => (other.amount > one.amount ? other : one));
    if (best.missing === missing && best.amount > 0 && best.discount !== rival?.coupon) return best;
  }
  return null;
}
