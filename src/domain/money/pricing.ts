import type { Quantity } from "../catalog/quantity.ts";
import type { Tier } from "../catalog/sold-as.ts";
import {
  type CategoryParents,
  covers,
  type DiscountRule,
  type DiscountTarget,
  fitsPrice,
  isRunning,
  isWithin,
  lowersShelfPrice,
  offLine,
  offSubtotal,
  reducedPrice,
} from "./discounts.ts";
import type { Conversion } from "./money.ts";
import { convert, convertPrice, lineTotal, percentOff } from "./money.ts";
import { priceAt } from "./tiers.ts";

/** Prices are in minor units of the main currency. */
export interface PriceableProduct extends DiscountTarget {
  price: number;
  salePrice: number | null;
  saleStartsAt: Date | null;
  saleEndsAt: Date | null;
  tiers: Tier[];
}

export interface PricingTerms<Discount extends DiscountRule = DiscountRule> extends Conversion {
  discounts: Discount[];
  /** Missing where products come without their categories, as in a browser. */
  categoryParents?: CategoryParents;
  /** The main currency's price step. A percentage off is rounded to it, before any conversion. */
  mainStep: number;
  now: Date;
}

export interface UnitPrice {
  regular: number;
  /** After the best product discount, or the wholesale tier. */
  computed: number;
  /** `computed` in the main currency. */
  inMain: number;
  /** What the label says, the same in every currency. 0 with no reduction, or one that rounding undoes. */
  percentOff: number;
}

export interface PricedLine<Product> {
  product: Product;
  quantity: Quantity;
  unitPrice: UnitPrice;
  total: number;
}

export interface BestDiscount<Discount> {
  amount: number;
  discount: Discount;
  /** The same amount line by line, when the discount is on some products. */
  ofLines?: number[];
}

export interface PricedCart<Product, Discount> {
  lines: PricedLine<Product>[];
  subtotal: number;
  best: BestDiscount<Discount> | null;
  shipping: number;
  total: number;
}

/** The lowest price that the product's own sale or any one discount gives, with that discount. */
function bestOffer(
  product: PriceableProduct,
  { discounts, categoryParents, mainStep, now }: PricingTerms,
): { price: number; discount?: DiscountRule } {
  const onSale = isWithin({ startsAt: product.saleStartsAt, endsAt: product.saleEndsAt }, now);
  let best: ReturnType<typeof bestOffer> = {
    price: Math.min(product.price, (onSale ? product.salePrice : null) ?? product.price),
  };
  for (const discount of discounts) {
    if (!lowersShelfPrice(discount) || !isRunning(discount, now)) continue;
    if (!covers(discount, product, categoryParents) || !fitsPrice(discount, product.price)) continue;
    const price = reducedPrice(discount, product.price, mainStep);
    const isOlder = best.discount && discount.id < best.discount.id;
    if (price < best.price || (price === best.price && isOlder)) best = { price, discount };
  }
  return best;
}

/** After the product's own sale or its best discount, in the main currency. */
export function shelfPrice(product: PriceableProduct, terms: PricingTerms): number {
  return bestOffer(product, terms).price;
}

/** The span around `now`, in milliseconds and without its end, in which the clock changes no shelf price. */
export function steadyPeriod(
  products: PriceableProduct[],
  { discounts, now }: PricingTerms,
): { from: number; until: number } {
  const period = { from: Number.NEGATIVE_INFINITY, until: Number.POSITIVE_INFINITY };
  const narrow = (change: Date | null): void => {
    if (!change) return;
    if (change <= now) period.from = Math.max(period.from, change.getTime());
    else period.until = Math.min(period.until, change.getTime());
  };
  for (const { startsAt, endsAt } of discounts) [startsAt, endsAt].forEach(narrow);
  for (const { saleStartsAt, saleEndsAt } of products) [saleStartsAt, saleEndsAt].forEach(narrow);
  return period;
}

/** With a quantity, the tier that it reaches competes with the sale and the discounts. */
export function unitPrice(product: PriceableProduct, terms: PricingTerms, quantity: Quantity = 0): UnitPrice {
  const offer = bestOffer(product, terms);
  const price = priceAt(offer.price, product.tiers, quantity);
  const discount = price === offer.price ? offer.discount : undefined;
  const [regular, computed] = [convertPrice(product.price, terms), convertPrice(price, terms)];
  // Worked out from rounded prices, 15% off 0.35 would read 14%.
  const label = discount?.kind === "percent" ? discount.value / 100 : percentOff(product.price, price);
  return { regular, computed, inMain: price, percentOff: computed < regular ? label : 0 };
}

export function amountDue(subtotal: number, discount: number, shipping = 0): number {
  return subtotal - Math.min(discount, subtotal) + shipping;
}

/**
 * Prices a cart, a checkout and an order alike. The order of the steps is what makes every screen agree:
 * discount the unit, convert it, multiply, take the best cart discount off, add shipping.
 */
export function priceCart<Product extends PriceableProduct, Discount extends DiscountRule>(
  items: { product: Product; quantity: Quantity }[],
  terms: PricingTerms<Discount>,
  deliveryPrice = 0,
): PricedCart<Product, Discount> {
  const lines = items.map(({ product, quantity }) => {
    const price = unitPrice(product, terms, quantity);
    return { product, quantity, unitPrice: price, total: lineTotal(price.computed, quantity) };
  });
  const subtotal = lines.reduce((sum, line) => sum + line.total, 0);
  const best = bestCartDiscount(lines, subtotal, terms);
  const shipping = best?.discount.freeDelivery ? 0 : deliveryPrice;
  return { lines, subtotal, best, shipping, total: amountDue(subtotal, best?.amount ?? 0, shipping) };
}

/** A tier competes with a product's discount: the discount takes off only what it beats the tier by. */
function offPricedLine(
  discount: DiscountRule,
  line: PricedLine<PriceableProduct>,
  terms: PricingTerms,
): number {
  const { product, quantity } = line;
  const untiered = product.tiers.length > 0 ? unitPrice(product, terms) : line.unitPrice;
  if (!covers(discount, product, terms.categoryParents) || !fitsPrice(discount, untiered.inMain)) return 0;
  const total = lineTotal(untiered.computed, quantity);
  return Math.max(0, offLine(discount, total, terms, quantity) - (total - line.total));
}

export function offerOnLines<Discount>(discount: Discount, ofLines: number[]): BestDiscount<Discount> {
  return { discount, ofLines, amount: ofLines.reduce((sum, amount) => sum + amount, 0) };
}

/** The largest wins; between equals, the oldest. */
function bestCartDiscount<Discount extends DiscountRule>(
  lines: PricedLine<PriceableProduct>[],
  subtotal: number,
  terms: PricingTerms<Discount>,
): BestDiscount<Discount> | null {
  const { discounts, exchangeRate, now } = terms;
  const inMain = lines.reduce(
    (sum, { unitPrice, quantity }) => sum + lineTotal(unitPrice.inMain, quantity),
    0,
  );
  // In the main currency or as the shopper sees it, so rounding never costs them a discount.
  const meets = (threshold: number): boolean =>
    inMain >= threshold || subtotal >= convert(threshold, exchangeRate);
  const offerOf = (discount: Discount): BestDiscount<Discount> => {
    if (discount.appliesTo === "cart")
      return { discount, amount: offSubtotal(discount, subtotal, inMain, terms) };
    return offerOnLines(
      discount,
      lines.map((line) => offPricedLine(discount, line, terms)),
    );
  };
  const hasGoodsOf = (discount: Discount): boolean =>
    discount.appliesTo === "cart" ||
    lines.some(({ product }) => covers(discount, product, terms.categoryParents));

  const [best] = discounts
    .filter((discount) => !lowersShelfPrice(discount) && isRunning(discount, now))
    .filter((discount) => meets(discount.minimumOrder))
    .map(offerOf)
    .filter(({ amount, discount }) => amount > 0 || (discount.freeDelivery && hasGoodsOf(discount)))
    .sort((a, b) => b.amount - a.amount || a.discount.id - b.discount.id);
  return best ?? null;
}
