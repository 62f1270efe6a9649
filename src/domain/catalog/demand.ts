import { ONE, type Quantity } from "./quantity.ts";
import { isCombo, type Part } from "./sold-as.ts";

export interface DemandLine {
  /** Null once the product has been deleted. */
  productId: number | null;
  quantity: Quantity;
  /** Of one combo. Empty for any other product. */
  parts: Part[];
}

/** By product id. */
export type Demand = Map<number, Quantity>;

/** The only place that turns lines into quantities of stocked products, summed across the lines and their parts. */
export function demandOf(lines: DemandLine[]): Demand {
  const demand: Demand = new Map();
  for (const line of lines) {
    for (const { productId, quantity } of isCombo(line) ? line.parts : [{ ...line, quantity: ONE }]) {
      // A combo is sold whole, so no fraction of a thousandth comes of this.
      const needed = (quantity * line.quantity) / ONE;
      if (productId !== null && needed > 0) demand.set(productId, (demand.get(productId) ?? 0) + needed);
    }
  }
  return demand;
}

/** What counts toward each product's maximum per order: the demand, and the combos themselves. */
export function takenBy(lines: DemandLine[]): Demand {
  return demandOf([...lines, ...lines.filter(isCombo).map((line) => ({ ...line, parts: [] }))]);
}

export function asDemandLine(line: {
  product: { id: number; parts: Part[] };
  quantity: Quantity;
}): DemandLine {
  return { productId: line.product.id, parts: line.product.parts, quantity: line.quantity };
}
