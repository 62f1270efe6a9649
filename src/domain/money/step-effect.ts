/** What a price step would do to some prices, for the owner to see before saving it. */
import { lessPercent } from "./discounts.ts";
import { type Conversion, convertPrice } from "./money.ts";

/** In basis points. In the main currency a step rounds only a percentage off, so its examples take this one. */
export const EXAMPLE_DISCOUNT = 500;

/** A step that moves a price by over this share of it is too coarse for that price. */
const LARGE_MOVE = 0.1;

export interface StepEffect {
  toTheCent: number;
  onStep: number;
  /** As a share of `toTheCent`. */
  move: number;
  isLarge: boolean;
}

/** `price` is in the main currency, and above zero. */
export function stepEffect(price: number, into: Conversion): StepEffect {
  const at = (priceStep: number): number =>
    into.isMain
      ? lessPercent(price, EXAMPLE_DISCOUNT, priceStep)
      : convertPrice(price, { ...into, priceStep });
  const [toTheCent, onStep] = [at(1), at(into.priceStep)];
  const move = Math.abs(onStep - toTheCent) / toTheCent;
  return { toTheCent, onStep, move, isLarge: move > LARGE_MOVE };
}
