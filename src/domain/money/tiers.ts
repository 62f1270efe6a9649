import type { Tier } from "../catalog/sold-as.ts";

/** The lowest of a price and the tiers that `quantity` reaches. It only compares, so the API's decimals serve too. */
export function priceAt(price: number, tiers: Tier[] | undefined, quantity: number): number {
  return (tiers ?? []).reduce(
    (lowest, tier) => (quantity >= tier.from ? Math.min(lowest, tier.price) : lowest),
    price,
  );
}
