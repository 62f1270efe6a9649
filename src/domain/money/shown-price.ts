import { toThousandths } from "../catalog/quantity.ts";
import { lineTotal } from "./money.ts";
import { priceAt } from "./tiers.ts";

/** A line as the API gives it, with its quantity as a decimal. */
interface ShownLine {
  product: { computed_price: number; tiers?: { from: number; price: number }[] };
  quantity: number;
}

export function shownUnitPrice({ product, quantity }: ShownLine): number {
  return priceAt(product.computed_price, product.tiers, quantity);
}

/** The tiers worth showing. Rounding to a price step can leave one no lower than the price before it. */
export function loweringTiers({
  computed_price,
  tiers = [],
}: ShownLine["product"]): { from: number; price: number }[] {
  return tiers.filter(({ price }, place) => price < (tiers[place - 1]?.price ?? computed_price));
}

export function shownTotal(line: ShownLine): number {
  return lineTotal(shownUnitPrice(line), toThousandths(line.quantity));
}

/** "$2.40 / lb" for a weight's price. Any other stays as it is. */
export function perUnit(price: string, unit: string | undefined): string {
  return unit ? `${price}\u00a0/\u00a0${unit}` : price;
}
