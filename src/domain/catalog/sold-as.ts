import { ONE, type Quantity, type Unit } from "./quantity.ts";

/** So much of a product, inside one combo. */
export interface Part {
  productId: number;
  quantity: Quantity;
}

/** From this quantity on, every unit of a line takes this price. */
export interface Tier {
  from: Quantity;
  price: number;
}

/** What sets a variant apart in its family, such as "Aroma: Rosa". */
export interface Option {
  name: string;
  value: string;
}

/** How a product is sold. Its price and its stock are per `unit`. */
export interface SoldAs {
  unit: Unit;
  /** A shopper orders a multiple of it. */
  step: Quantity;
  /** With any, the product is a combo, and has no stock of its own. */
  parts: Part[];
  /** From the smallest quantity up. */
  tiers: Tier[];
  /** Counts what is inside combos too. */
  maxPerOrder: Quantity | null;
  /** The name that a product's variants share. */
  family: string | null;
  options: Option[];
}

export const DEFAULT_STEPS: Record<Unit, Quantity> = { each: ONE, lb: 500, kg: 100 };

export function isCombo({ parts }: { parts: readonly unknown[] }): boolean {
  return parts.length > 0;
}
