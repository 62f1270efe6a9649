import type { Tier } from "../catalog/sold-as.ts";
import { shareOf } from "./money.ts";

export interface PriceChange {
  direction: "up" | "down";
  kind: "percent" | "fixed";
  /** Basis points for a percentage, minor units for a fixed amount. */
  value: number;
  /** The result goes to the nearest multiple of this many minor units. */
  step?: number;
}

export interface Prices {
  price: number;
  salePrice: number | null;
}

function changeAmount(amount: number, { direction, kind, value, step = 1 }: PriceChange): number {
  // Zero is a gift or a missing price, and no change of many should put a price on either.
  if (amount === 0) return 0;
  const sign = direction === "up" ? 1 : -1;
  const exact =
    kind === "percent" ? shareOf(amount, Math.max(0, 10_000 + sign * value)) : amount + sign * value;
  const rounded = Math.floor((2 * exact + step) / (2 * step)) * step;
  // Rounding must not turn a rise into a cut, nor a cut into a rise.
  return direction === "up" ? Math.max(rounded, amount) : Math.min(rounded, amount);
}

/** The result may be no valid price: the caller checks it. */
export function changePrices(before: Prices, change: PriceChange): Prices {
  const price = changeAmount(before.price, change);
  if (before.salePrice === null) return { price, salePrice: null };
  const salePrice = changeAmount(before.salePrice, change);
  const isSaleRoundedAway = before.salePrice < before.price && salePrice >= price;
  return {
    price,
    salePrice: isSaleRoundedAway
      ? Math.min(price, changeAmount(before.salePrice, { ...change, step: 1 }))
      : salePrice,
  };
}

/** Tiers move with their product's `price`, and rounding leaves each under the one before it. */
export function changeTiers({ price, tiers }: { price: number; tiers: Tier[] }, change: PriceChange): Tier[] {
  let above = { before: price, after: changeAmount(price, change) };
  return tiers.map(({ from, price: before }) => {
    const rounded = changeAmount(before, change);
    const isRoundedAway = before < above.before && rounded >= above.after;
    const after = isRoundedAway
      ? Math.min(above.after - 1, changeAmount(before, { ...change, step: 1 }))
      : rounded;
    above = { before, after };
    return { from, price: after };
  });
}
