import { percentOff } from "#domain/money/money.ts";
import { showAmount } from "../amounts.ts";
import { useProductTexts } from "./texts.ts";

/** What a sale at `price` earns, in words. Nothing while the cost is unknown, as it always is to staff. */
export function useMargin(
  price: number | null,
  cost: number | null | undefined,
  currency: string,
): string | undefined {
  const p = useProductTexts();
  if (price === null || typeof cost !== "number") return undefined;
  return price < cost
    ? p.loss(showAmount(cost - price, currency))
    : p.margin(showAmount(price - cost, currency), percentOff(price, cost));
}
