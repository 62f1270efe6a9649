import type { Quantity } from "../catalog/quantity.ts";
import { ONE } from "../catalog/quantity.ts";
import type { Conversion } from "./money.ts";
import { convertPrice, lineTotal, roundToStep, shareOf, stepOfTyped } from "./money.ts";

export interface Period {
  startsAt: Date | null;
  /** The first instant after the discount. */
  endsAt: Date | null;
}

export interface DiscountRule extends Period {
  id: number;
  appliesTo: "cart" | "product" | "category";
  kind: "percent" | "fixed";
  /** Basis points for a percentage, minor units of the main currency for a fixed amount. */
  value: number;
  /** In minor units of the main currency. */
  minimumOrder: number;
  /** The discounted products or categories. */
  targetIds: number[];
  isActive: boolean;
  /** With one, it applies only to whoever gives it: see `priceWithCode`. */
  code?: string | null;
  freeDelivery?: boolean;
}

export interface DiscountTarget {
  id: number;
  categoryId: number | null;
}

export function isWithin({ startsAt, endsAt }: Period, now: Date): boolean {
  return (!startsAt || startsAt <= now) && (!endsAt || now < endsAt);
}

export function isRunning(discount: DiscountRule, now: Date): boolean {
  return discount.isActive && isWithin(discount, now);
}

/** Each subcategory's parent, by id. */
export type CategoryParents = ReadonlyMap<number | null, number>;

/** A discount on a category covers its subcategories. */
export function covers(discount: DiscountRule, product: DiscountTarget, parents?: CategoryParents): boolean {
  if (discount.appliesTo === "cart") return true;
  if (discount.appliesTo === "product") return discount.targetIds.includes(product.id);
  const parentId = parents?.get(product.categoryId);
  return discount.targetIds.some((id) => id === product.categoryId || id === parentId);
}

/**
 * A product discount with a minimum order or a code cannot be shown on the shelf, where there is no order yet,
 * so it competes with the cart discounts instead.
 */
export function lowersShelfPrice(discount: DiscountRule): boolean {
  return discount.appliesTo !== "cart" && discount.minimumOrder === 0 && !discount.code;
}

/** In basis points. */
export const WHOLE_PRICE = 10_000;

/** Before any cap. A fixed amount is taken once for each unit, pound or kilo. */
function offAmount({ kind, value }: DiscountRule, amount: number, into: Conversion, quantity = ONE): number {
  return kind === "percent" ? shareOf(amount, value) : lineTotal(convertPrice(value, into), quantity);
}

/**
 * What a cart's discount takes off a subtotal, which is `inMain` in the main currency. Never more than the subtotal,
 * and never all of it through rounding alone.
 */
export function offSubtotal(
  discount: DiscountRule,
  subtotal: number,
  inMain: number,
  into: Conversion,
): number {
  const least = discount.kind === "fixed" && discount.value < inMain ? stepOfTyped(into) : 0;
  return Math.max(0, Math.min(subtotal - least, offAmount(discount, subtotal, into)));
}

/** Only 100% off products that the merchant named one by one makes them free. */
function givesAway({ appliesTo, kind, value }: DiscountRule): boolean {
  return appliesTo === "product" && kind === "percent" && value >= WHOLE_PRICE;
}

/** Unless it `givesAway`, a discount skips a product whose whole price it would take. The price is in the main currency. */
export function fitsPrice(discount: DiscountRule, price: number): boolean {
  return givesAway(discount) || discount.value < (discount.kind === "fixed" ? price : WHOLE_PRICE);
}

/** What a discount that fits takes off a line's total. Rounding leaves each unit at least a step. */
export function offLine(discount: DiscountRule, total: number, into: Conversion, quantity: Quantity): number {
  if (givesAway(discount)) return total;
  const least = Math.max(1, lineTotal(stepOfTyped(into), quantity));
  return Math.max(0, Math.min(offAmount(discount, total, into, quantity), total - least));
}

/** What a percentage leaves of a price in the main currency: on its step, above nothing, and never dearer. */
export function lessPercent(price: number, basisPoints: number, step: number): number {
  // To the cent it is the reduction that is rounded, as on a cart.
  const left =
    step === 1
      ? price - shareOf(price, basisPoints)
      : roundToStep([BigInt(price) * BigInt(WHOLE_PRICE - basisPoints), BigInt(WHOLE_PRICE)], step);
  return Math.min(price, Math.max(step, left));
}

/** A shelf price in the main currency, after a discount that fits. */
export function reducedPrice(discount: DiscountRule, price: number, step: number): number {
  if (givesAway(discount)) return 0;
  return discount.kind === "fixed" ? price - discount.value : lessPercent(price, discount.value, step);
}
