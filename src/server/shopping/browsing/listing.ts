import type { ProductPage, ProductQuery } from "#contract/catalog.ts";
import {
  type Hit,
  inOrder,
  isInCategory,
  isPricedWithin,
  priceRange,
  SHOP_PAGE_SIZE,
} from "#domain/catalog/listing.ts";
import { eachRanked } from "#domain/search/search.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { presentListed } from "#server/catalog/shelf/present.ts";
import { type Listing, priceListOf, sortedListing } from "#server/catalog/shelf/price-list.ts";
import type { Shelf } from "#server/catalog/shelf/shelf.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";

/** Not sorted yet. */
function find(shelf: Shelf, query: ProductQuery, search: string): Listing {
  const { everything } = priceListOf(shelf);
  const hits: Hit<ProductRow>[] = [];
  eachRanked(
    shelf.catalog.searchIndex(),
    search,
    (place, rank) => {
      const hit = everything[place];
      if (hit && isInCategory(hit.product, query))
        hits.push({ product: hit.product, price: hit.price, rank });
    },
    shelf.sales,
  );
  return { hits, ...priceRange(hits) };
}

/** A search may find thousands, and its first pages need only a few of them sorted. */
function firstSorted<Item>(items: Item[], count: number, compare: (a: Item, b: Item) => number): Item[] {
  let first: Item[] = [];
  let last: Item | undefined;
  for (const item of items) {
    if (last && compare(item, last) > 0) continue;
    if (first.push(item) < 2 * count) continue;
    first = first.sort(compare).slice(0, count);
    last = first.at(-1);
  }
  return first.sort(compare).slice(0, count);
}

/** Prices are filtered and sorted as the visitor sees them: after discounts, in their currency. */
export function listProducts(shelf: Shelf, query: ProductQuery): ProductPage {
  const { search, min = 0, max = Number.POSITIVE_INFINITY } = query;
  if (min > max) throw fieldRefusal("min", catalogMessages.minAboveMax);

  const found = search === undefined ? sortedListing(shelf, query) : find(shelf, query, search);
  const areAllWithin = min <= found.min && found.max <= max;
  const hits = areAllWithin ? found.hits : found.hits.filter((hit) => isPricedWithin(hit, query));
  const window = pageWindow(query, SHOP_PAGE_SIZE);
  const end = window.offset + window.limit;
  const shown = (search === undefined ? hits : firstSorted(hits, end, inOrder(query)))
    .slice(window.offset, end)
    .map(({ product, rank }) => Object.assign(presentListed(product, shelf), { text_rank: rank }));
  return {
    data: toPage(shown, hits.length, window, shelf.terms.language),
    min: found.min,
    max: found.max,
    currency: shelf.terms.currency.code,
  };
}
