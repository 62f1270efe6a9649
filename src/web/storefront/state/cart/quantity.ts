import type { ProductSummary } from "#contract/catalog.ts";
import { fromThousandths, readDecimal, toThousandths } from "#domain/catalog/quantity.ts";

/** The browser's quantities are the API's decimals, so every sum on them goes through thousandths here. */

type Limits = Pick<ProductSummary, "step" | "max_per_order">;
type Prices = Pick<ProductSummary, "computed_price" | "tiers">;

export function addQuantities(first: number, second: number): number {
  return fromThousandths(toThousandths(first) + toThousandths(second));
}

/** A multiple of the step from one step up, or null. The server states the upper limit. */
export function parseQuantity(typed: string, { step = 1 }: Limits): number | null {
  const quantity = readDecimal(typed);
  return quantity > 0 && toThousandths(quantity) % toThousandths(step) === 0 ? quantity : null;
}

/** The next multiple of the step, up (1) or down (−1), and never past the maximum. */
export function stepQuantity(
  quantity: number,
  direction: number,
  { step = 1, max_per_order }: Limits,
): number {
  const size = toThousandths(step);
  const steps = (direction > 0 ? Math.floor : Math.ceil)(toThousandths(quantity) / size) + direction;
  return Math.min(fromThousandths(steps * size), max_per_order ?? Number.POSITIVE_INFINITY);
}

/** The limits of what can be added to a line of `inCart`. */
export function limitsBeside(inCart: number, { step, max_per_order }: Limits): Limits {
  return { step, max_per_order: max_per_order && addQuantities(max_per_order, -inCart) };
}

/** The prices of what is added to a line of `inCart`, which is that much nearer to each tier. */
export function pricesBeside(inCart: number, { computed_price, tiers }: Prices): Prices {
  return {
    computed_price,
    tiers: tiers?.map(({ from, price }) => ({ from: addQuantities(from, -inCart), price })),
  };
}

/** What − or + makes of a field. */
export function stepTyped(typed: string, direction: number, limits: Limits): number {
  return Math.max(limits.step ?? 1, stepQuantity(readDecimal(typed) || 0, direction, limits));
}

/** Whether − or + would move a field that way. */
export function canStep(typed: string, direction: number, limits: Limits): boolean {
  return Math.sign(stepTyped(typed, direction, limits) - (readDecimal(typed) || 0)) === direction;
}

/** The line after an add from a page that showed `seen` in the cart. A line that is there already marks a repeat. */
export function quantityAfterAdding(added: number, inCart: number, seen: number): number {
  return inCart === addQuantities(seen, added) ? inCart : addQuantities(inCart, added);
}
