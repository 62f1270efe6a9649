import type { Quantity } from "../catalog/quantity.ts";
import { ONE } from "../catalog/quantity.ts";
import { convert, lineTotal, shareOf } from "./money.ts";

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

export function covers(discount: DiscountRule, product: DiscountTarget): boolean {
  if (discount.appliesTo === "cart") return true;
  const id = discount.appliesTo === "product" ? product.id : product.categoryId;
  return id !== null && discount.targetIds.includes(id);
}

/**
 * A product discount with a minimum order cannot be shown on the shelf, where there is no order yet,
 * so it competes with the cart discounts instead.
 */
export function lowersShelfPrice(discount: DiscountRule): boolean {
  return discount.appliesTo !== "cart" && discount.minimumOrder === 0;
}

/** In basis points. */
export const WHOLE_PRICE = 10_000;

/** Before any cap. A fixed amount is taken once for each unit, pound or kilo. */
function offAmount(
  { kind, value }: DiscountRule,
  amount: number,
  exchangeRate: string,
  quantity = ONE,
): number {
  return kind === "percent" ? shareOf(amount, value) : lineTotal(convert(value, exchangeRate), quantity);
}

/** What a cart's discount takes off a subtotal in the currency of `exchangeRate`. Never more than the subtotal. */
export function offSubtotal(discount: DiscountRule, subtotal: number, exchangeRate: string): number {
  return Math.min(subtotal, offAmount(discount, subtotal, exchangeRate));
}

/** Only 100% off products that the merchant named one by one makes them free. */
function givesAway({ appliesTo, kind, value }: DiscountRule): boolean {
  return appliesTo === "product" && kind === "percent" && value >= WHOLE_PRICE;
}

/** Unless it `givesAway`, a discount skips a product whose whole price it would take. The price is in the main currency. */
export function fitsPrice(discount: DiscountRule, price: number): boolean {
  return givesAway(discount) || discount.value < (discount.kind === "fixed" ? price : WHOLE_PRICE);
}

/** What a discount that fits takes off a line's total. Rounding leaves each unit at least a cent. */
export function offLine(
  discount: DiscountRule,
  total: number,
  exchangeRate: string,
  quantity: Quantity = ONE,
): number {
  if (givesAway(discount)) return total;
  const least = Math.max(1, lineTotal(1, quantity));
  return Math.max(0, Math.min(offAmount(discount, total, exchangeRate, quantity), total - least));
}
