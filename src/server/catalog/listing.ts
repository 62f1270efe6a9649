import type { ProductPage, ProductQuery } from "#contract/catalog.ts";
import { unitPrice } from "#domain/pricing.ts";
import { EXACT_MATCH_THRESHOLD, search } from "#domain/search.ts";
import { pageWindow, toPage } from "../platform/http/paging.ts";
import { fieldRefusal } from "../platform/http/refusal.ts";
import { catalogMessages } from "./messages.ts";
import { isInStock, presentListed } from "./present.ts";
import type { Shelf } from "./shelf.ts";
import type { ProductRow } from "./tables.ts";

const SHOP_PAGE_SIZE = 10;

interface Hit {
  product: ProductRow;
  price: number;
  rank: number | undefined;
}

type Comparison = (a: Hit, b: Hit) => number;

const ORDERS: Record<NonNullable<ProductQuery["order"]>, Comparison> = {
  default: (a, b) =>
    Number(isInStock(b.product)) - Number(isInStock(a.product)) || (b.rank ?? 0) - (a.rank ?? 0),
  latest: (a, b) =>
    b.product.createdAt.getTime() - a.product.createdAt.getTime() || b.product.id - a.product.id,
  cheapest: (a, b) => a.price - b.price,
  expensive: (a, b) => b.price - a.price,
};

const isLoose = ({ rank }: Hit): number => Number(rank !== undefined && rank <= EXACT_MATCH_THRESHOLD);

/** Prices are filtered and sorted as the visitor sees them: after discounts, in their currency. */
export function listProducts(shelf: Shelf, query: ProductQuery): ProductPage {
  const { catalog, terms } = shelf;
  const { min = 0, max = Number.POSITIVE_INFINITY } = query;
  if (min > max) throw fieldRefusal("min", catalogMessages.minAboveMax);

  const ranks = query.search === undefined ? undefined : search(catalog.searchIndex(), query.search);
  const found: Hit[] = catalog.products
    .filter(
      ({ id, categoryId }) => (!query.category || categoryId === query.category) && (!ranks || ranks.has(id)),
    )
    .map((product) => ({ product, price: unitPrice(product, terms).computed, rank: ranks?.get(product.id) }));

  const compare = ORDERS[query.order ?? "default"];
  const hits = found
    .filter(({ price }) => min <= price && price <= max)
    .sort((a, b) => isLoose(a) - isLoose(b) || compare(a, b));

  const window = pageWindow(query, SHOP_PAGE_SIZE);
  const shown = hits
    .slice(window.offset, window.offset + window.limit)
    .map(({ product, rank }) => ({ ...presentListed(product, shelf), text_rank: rank }));
  return {
    data: toPage(shown, hits.length, window, terms.language),
    min: found.reduce((lowest, { price }) => Math.min(lowest, price), found[0]?.price ?? 0),
    max: found.reduce((highest, { price }) => Math.max(highest, price), 0),
    currency: terms.currency.code,
  };
}
