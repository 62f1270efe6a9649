import type { Quantity } from "../catalog/quantity.ts";
import { lineTotal, proportionOf } from "./money.ts";

/** The cost of a unit once more are received. Stock whose cost is unknown takes the new one. */
export function averageCost(
  held: { stock: Quantity; cost: number | null },
  received: { quantity: Quantity; cost: number },
): number {
  const before = held.cost ?? received.cost;
  const [lower, higher] = [Math.min(before, received.cost), Math.max(before, received.cost)];
  const dearer = before > received.cost ? held.stock : received.quantity;
  return lower + proportionOf(higher - lower, dearer, held.stock + received.quantity);
}

/** A combo's cost is its parts'. It is unknown while any of theirs is. */
export function costOfParts(parts: { unitCost: number | null; quantity: Quantity }[]): number | null {
  let cost = 0;
  for (const { unitCost, quantity } of parts) {
    if (unitCost === null && quantity > 0) return null;
    cost += lineTotal(unitCost ?? 0, quantity);
  }
  return cost;
}
