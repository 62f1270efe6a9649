import { convert, shareOf } from "./money.ts";

export interface Period {
  startsAt: Date | null;
  /** The first instant at which it no longer holds. */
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
  /** The products or categories that it applies to. */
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

/** What the discount takes off `amount`, which is in the currency of `exchangeRate`. Never more than it. */
export function amountOff(discount: DiscountRule, amount: number, exchangeRate: string, units = 1): number {
  const off =
    discount.kind === "percent"
      ? shareOf(amount, discount.value)
      : convert(discount.value, exchangeRate) * units;
  return Math.min(off, amount);
}
