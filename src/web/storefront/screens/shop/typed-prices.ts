import { readAmount } from "#domain/money/typed-amount.ts";
import type { ShopFilters } from "../../state/shop-filters.ts";

/** The price boxes, which take major units as people write them. The address has `min` and `max`, in minor ones. */
export const PRICE_BOXES = ["from", "to"] as const;

/** The range that the boxes sent. Undefined if they sent nothing, and null if one holds no amount. */
export function typedRange(params: URLSearchParams): Pick<ShopFilters, "min" | "max"> | null | undefined {
  if (!params.has("from")) return undefined;
  let [min, max] = PRICE_BOXES.map((name) => {
    const typed = params.get(name)?.trim();
    return typed ? readAmount(typed, params.get("in") ?? "") : undefined;
  });
  if (min === null || max === null) return null;
  if (min && max !== undefined && min > max) [min, max] = [max, min];
  return { min: min?.toString(), max: max?.toString() };
}
