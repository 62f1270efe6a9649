/**
 * Keeps orders that nobody has paid or confirmed from emptying the store. Cookies can be cleared and one address
 * can be a whole town's, so large orders are judged by the goods alone. Small orders look like households', so
 * their address is only kept from taking the last units of most products.
 */

/** A household's shopping. An order with no more of the cornered products, all told, is not a large one. */
export const HOUSEHOLD_UNITS = 24;

/** `held` is what pending orders hold of a product, and `stock` what is left on sale. */
export function isCornered({ held, stock }: { held: number; stock: number }): boolean {
  return held > stock;
}

/** A tenth of the products whose stock is counted, and at least three. */
export function mostCornered(countedProducts: number): number {
  return Math.max(3, Math.floor(countedProducts / 10));
}

/** For a product that one address's pending orders have all but taken. `held` counts only those orders. */
export function isDrained({ held, stock }: { held: number; stock: number }): boolean {
  return stock < HOUSEHOLD_UNITS && held > HOUSEHOLD_UNITS;
}

/** Generous, since the address may be a town's on restock day: two fifths of the counted products, and at least five. */
export function mostDrained(countedProducts: number): number {
  return Math.max(5, Math.floor((countedProducts * 2) / 5));
}
