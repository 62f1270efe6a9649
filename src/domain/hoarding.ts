/**
 * Keeps orders that nobody has paid or confirmed from emptying the store. It looks at the goods, not at who asks,
 * since cookies can be cleared and one address can be a whole town's.
 */

/** An order may always take this many units of cornered products, all told: a household's shopping. */
export const HOUSEHOLD_UNITS = 24;

/** `held` is what pending orders hold of a product, and `stock` what is left on sale. */
export function isCornered({ held, stock }: { held: number; stock: number }): boolean {
  return held > stock;
}

/** A tenth of the products whose stock is counted, and at least three. */
export function mostCornered(countedProducts: number): number {
  return Math.max(3, Math.floor(countedProducts / 10));
}
