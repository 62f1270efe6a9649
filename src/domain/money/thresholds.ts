import type { Quantity } from "../catalog/quantity.ts";
import { convert } from "./money.ts";
import { type PriceableProduct, type PricingTerms, priceCart } from "./pricing.ts";

/** In minor units of the main currency. Null when the zone has none. */
export interface Thresholds {
  minimum_order: number | null;
  free_from: number | null;
}

/** A subtotal after discounts, as the shopper sees it and in the main currency. */
export interface GoodsValue {
  shown: number;
  inMain: number;
}

export function goodsValue(
  items: { product: PriceableProduct; quantity: Quantity }[],
  terms: PricingTerms,
): GoodsValue {
  const main = { ...terms, exchangeRate: "1", priceStep: terms.mainStep, isMain: true };
  return { shown: priceCart(items, terms).total, inMain: priceCart(items, main).total };
}

/** What the goods lack to reach a threshold, in the shopper's currency. Reaching it in either currency is enough. */
export function missingFor(threshold: number, goods: GoodsValue, exchangeRate: string): number {
  return goods.inMain >= threshold ? 0 : Math.max(0, convert(threshold, exchangeRate) - goods.shown);
}

export interface Standing {
  /** The delivery's price, which is 0 once it is free. */
  shipping: number;
  /** Each is 0 when it is met, or when there is nothing to reach. */
  toMinimum: number;
  toFree: number;
}

/** How goods stand against a zone's thresholds. `price` is the delivery's usual one, in the shopper's currency. */
export function standingOf(
  { minimum_order, free_from }: Thresholds = { minimum_order: null, free_from: null },
  price: number,
  goods: GoodsValue,
  exchangeRate: string,
): Standing {
  const toFree = free_from === null || price === 0 ? null : missingFor(free_from, goods, exchangeRate);
  return {
    shipping: toFree === 0 ? 0 : price,
    toMinimum: missingFor(minimum_order ?? 0, goods, exchangeRate),
    toFree: toFree ?? 0,
  };
}
