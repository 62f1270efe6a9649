import type { Quantity } from "../catalog/quantity.ts";
import { type DiscountRule, lowersShelfPrice } from "./discounts.ts";
import type { PriceableProduct, PricedCart, PricingTerms } from "./pricing.ts";
import { goodsValue, missingFor } from "./thresholds.ts";

export type Items = { product: PriceableProduct; quantity: Quantity }[];

/** The terms under which a code takes the place of the cart's automatic discounts. Shelf prices stay. */
export function withCode<Terms extends PricingTerms>(
  terms: Terms,
  coupon: Terms["discounts"][number] | undefined,
): Terms {
  return coupon ? { ...terms, discounts: [...terms.discounts.filter(lowersShelfPrice), coupon] } : terms;
}

/**
 * Prices an order without the code and with it, delivery and all, since a discount can win or lose a zone's free
 * delivery. The code applies only if it leaves less to pay: on a tie it is kept for another day.
 */
export function priceWithCode<
  Terms extends PricingTerms,
  Bill extends { priced: PricedCart<unknown, DiscountRule> },
>(terms: Terms, coupon: Terms["discounts"][number] | undefined, price: (terms: Terms) => Bill): Bill {
  const automatic = price(terms);
  const coded = coupon && price(withCode(terms, coupon));
  return coded?.priced.best && coded.priced.total < automatic.priced.total ? coded : automatic;
}

/** What the subtotal lacks for a code's minimum, in the shopper's currency. */
export function missingForCode(items: Items, terms: PricingTerms, { minimumOrder }: DiscountRule): number {
  const subtotal = goodsValue(items, { ...terms, discounts: terms.discounts.filter(lowersShelfPrice) });
  return missingFor(minimumOrder, subtotal, terms.exchangeRate);
}
