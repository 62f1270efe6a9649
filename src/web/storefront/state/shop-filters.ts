import { withQuery } from "#web/api/client.ts";

const FILTER_NAMES = ["search", "category", "order", "min", "max", "page", "view"] as const;

/** The shop's whole state, as its address has it. So Back, a reload and a shared link all restore it. */
export type ShopFilters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export function readFilters(params: URLSearchParams): ShopFilters {
  const filters: ShopFilters = {};
  for (const name of FILTER_NAMES) {
    const value = params.get(name)?.trim();
    const isDefault = (name === "category" && value === "all") || (name === "order" && value === "default");
    if (value && !isDefault) filters[name] = value;
  }
  return filters;
}

export function shopPath(filters: ShopFilters): string {
  return withQuery("/shop", filters);
}

/** A price range means nothing in another currency. Any other path comes back as it is. */
export function withoutPriceFilter(path: string): string {
  if (!path.startsWith("/shop?")) return path;
  const { min, max, page, ...rest } = readFilters(new URLSearchParams(path.slice("/shop".length)));
  return min || max ? shopPath(rest) : path;
}
