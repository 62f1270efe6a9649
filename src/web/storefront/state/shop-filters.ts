import { withQuery } from "#web/api/client.ts";

const FILTER_NAMES = [
  "search",
  "category",
  "order",
  "min",
  "max",
  "in_stock",
  "on_sale",
  "page",
  "pages",
  "view",
] as const;
const DEFAULTS = /^(category=all|order=default|(in_stock|on_sale)=(0|false))$/;

/** The frame's, once the browser has it. Until then the API applies the store's own. */
export const shopPageSize: { known?: number } = {};

/** The shop's whole state, as its address has it. So Back, a reload and a shared link all restore it. */
export type ShopFilters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export function readFilters(params: URLSearchParams): ShopFilters {
  const filters: ShopFilters = {};
  for (const name of FILTER_NAMES) {
    const value = params.get(name)?.trim();
    if (value && !DEFAULTS.test(`${name}=${value}`)) filters[name] = value;
  }
  return filters;
}

export function shopPath(filters: ShopFilters): string {
  return withQuery("/shop", filters);
}

/** A price range means nothing in another currency. Any other path comes back as it is. */
export function withoutPriceFilter(path: string): string {
  if (!path.startsWith("/shop?")) return path;
  const { min, max, page, pages, ...rest } = readFilters(new URLSearchParams(path.slice("/shop".length)));
  return min || max ? shopPath(rest) : path;
}
