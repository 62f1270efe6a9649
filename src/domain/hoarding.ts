/**
 * Keeps orders that nobody has paid or confirmed from emptying the store. It looks at the goods, not at who asks,
 * since cookies can be cleared and one address can be a whole town's.
 */

/** A line of up to this many units is a household's, and is never held against anyone. */
export const HOUSEHOLD_UNITS = 6;
/** Fewer units than this corner nothing, however little stock there is. */
export const FEWEST_CORNERING_UNITS = 13;

/** `held` is what the larger lines of pending orders hold of a product, and `stock` what is left on sale. */
export function isCornered({ held, stock }: { held: number; stock: number }): boolean {
  return held >= FEWEST_CORNERING_UNITS && held > stock;
}

/** A tenth of the products whose stock is counted, and at least three. */
export function mostCornered(countedProducts: number): number {
  return Math.max(3, Math.floor(countedProducts / 10));
}
