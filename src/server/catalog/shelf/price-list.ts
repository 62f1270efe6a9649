import type { CategoriesById } from "#domain/catalog/category-tree.ts";
import {
  cardsAmong,
  type Hit,
  inOrder,
  isInCategory,
  isInStock,
  type ListingFacts,
  type ListingQuery,
  priceRange,
  usefulFilters,
  variantsAhead,
} from "#domain/catalog/listing.ts";
import { type Edit, editsBetween, firstSorted, placeAmong } from "#domain/lists/sorted.ts";
import { convertPrice } from "#domain/money/money.ts";
import { shelfPrice, steadyPeriod } from "#domain/money/pricing.ts";
import { oncePer, remember } from "#server/platform/memo.ts";
import type { StoreTerms, VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { Sellable } from "../products/sellable.ts";
import type { Shelf } from "./snapshot.ts";

/** Up to this many, moving products in the sorted lists is quicker than sorting them again. */
const MAX_MOVED = 200;

interface Listing {
  hits: Hit<Sellable>[];
  /** How `hits` fold into one card for each family, from their first use until they change. */
  folded?: { ahead: Int32Array; cards?: Hit<Sellable>[] };
  /** Kept for as long as `folded`. */
  useful?: ReturnType<typeof usefulFilters>;
  min: number;
  max: number;
}

interface SortedListing extends Listing {
  query: ListingQuery;
  /** Empty ones too, since a product may come into one while the listing is kept. */
  categories: CategoriesById;
}

/** Every product's price in one currency, and the lists that have been sorted at those prices. */
interface PriceList {
  products: Sellable[];
  /** One for each of `products`. */
  everything: Hit<Sellable>[];
  /** At most one for each category and order. */
  listings: Map<string, SortedListing>;
  /** The clock changes no price in this span. */
  from: number;
  until: number;
}

const listsByCurrency = oncePer((_: StoreTerms) => new Map<string, PriceList>());

function pricer(terms: VisitorTerms): (product: Sellable) => Hit<Sellable> {
  const converted = new Map<number, number>();
  const convert = (price: number): number => remember(converted, price, () => convertPrice(price, terms));
  return (product) => {
    const inMain = shelfPrice(product, terms);
    const price = convert(inMain);
    // Rounding may undo a reduction in the visitor's currency.
    const isOnSale = inMain < product.price && price < convert(product.price);
    return { product, price, isOnSale, rank: undefined };
  };
}

function moveWithin(listing: SortedListing, gone: Hit<Sellable>[], added: Hit<Sellable>[]): void {
  const { hits, query, categories, min, max } = listing;
  const compare = inOrder(query);
  const placeOf = (hit: Hit<Sellable>): number => placeAmong(hits, (other) => compare(other, hit) < 0);
  const [leaving = [], coming = []] = [gone, added].map((some) =>
    some.filter(({ product }) => isInCategory(product, query, categories)),
  );
  if (leaving.length + coming.length > 0) Object.assign(listing, { folded: undefined, useful: undefined });
  for (const hit of leaving) hits.splice(placeOf(hit), 1);
  for (const hit of coming) hits.splice(placeOf(hit), 0, hit);
  if ([...leaving, ...coming].some(({ price }) => price <= min || price >= max))
    Object.assign(listing, priceRange(hits));
}

function reprice(list: PriceList, edits: Edit<Sellable>[], terms: VisitorTerms): void {
  const priced = pricer(terms);
  const [gone, added]: [Hit<Sellable>[], Hit<Sellable>[]] = [[], []];
  for (const { place, before, after } of edits) {
    const hits = after ? [priced(after)] : [];
    gone.push(...list.everything.splice(place, before ? 1 : 0, ...hits));
    added.push(...hits);
  }
  for (const listing of list.listings.values()) moveWithin(listing, gone, added);
  const { from, until } = steadyPeriod(
    added.map(({ product }) => product),
    terms,
  );
  list.from = Math.max(list.from, from);
  list.until = Math.min(list.until, until);
}

/**
 * Snapshots share a price list, and each edits it to match itself, so no list leaves this file. A new one is made
 * with the store's terms, and at the instant when any sale or discount starts or ends.
 */
function priceListOf({ catalog, terms }: Shelf): PriceList {
  const { products } = catalog;
  const lists = listsByCurrency(catalog.terms);
  const kept = lists.get(terms.currency.code);
  const now = terms.now.getTime();
  if (kept && kept.from <= now && now < kept.until) {
    if (kept.products === products) return kept;
    const edits = editsBetween(kept.products, products);
    if (edits.length <= MAX_MOVED) {
      reprice(kept, edits, terms);
      kept.products = products;
      return kept;
    }
  }
  const everything = products.map(pricer(terms));
  const list: PriceList = { products, everything, listings: new Map(), ...steadyPeriod(products, terms) };
  lists.set(terms.currency.code, list);
  return list;
}

/** Sorted once for everyone who sees the same prices. */
function sortedListing(shelf: Shelf, { category, order = "default" }: ListingQuery): Listing {
  // Not kept, or made-up categories could fill the memory.
  if (category && !shelf.catalog.categories.has(category)) return { hits: [], ...priceRange([]) };
  const { everything, listings } = priceListOf(shelf);
  return remember(listings, `${category} ${order}`, () => {
    const query = { category, order };
    const categories = shelf.catalog.allCategories;
    const hits = everything
      .filter(({ product }) => isInCategory(product, query, categories))
      .sort(inOrder(query));
    return { query, categories, hits, ...priceRange(hits) };
  });
}

/** Not sorted yet. */
function foundListing(shelf: Shelf, query: ListingQuery, search: string): Listing {
  const { everything } = priceListOf(shelf);
  const hits = shelf.catalog
    .search(search, shelf.sales)
    .filter(({ product }) => isInCategory(product, query, shelf.catalog.categories))
    .map(({ product, place, rank }) => {
      const { price = 0, isOnSale = false } = everything[place] ?? {};
      return { product, price, isOnSale, rank };
    });
  return { hits, ...priceRange(hits) };
}

function cardsWithin(listing: Listing, query: ListingQuery, { catalog }: Shelf): Hit<Sellable>[] {
  const { hits, min, max } = listing;
  const areAllWithin =
    !query.in_stock && !query.on_sale && (query.min ?? min) <= min && max <= (query.max ?? max);
  if (areAllWithin && catalog.idsByFamily.size === 0) return hits;
  listing.folded ??= { ahead: variantsAhead(hits, query) };
  if (!areAllWithin) return cardsAmong(hits, listing.folded.ahead, query);
  listing.folded.cards ??= cardsAmong(hits, listing.folded.ahead, query);
  return listing.folded.cards;
}

/**
 * Filtered and sorted by the prices that the visitor sees: after discounts, in their currency.
 */
export function pageOfHits(
  shelf: Shelf,
  query: ListingQuery,
  { offset, limit }: { offset: number; limit: number },
): ListingFacts & { hits: Readonly<Hit<Sellable>>[]; total: number } {
  const { search } = query;
  const listing = search === undefined ? sortedListing(shelf, query) : foundListing(shelf, query, search);
  const { min, max } = listing;
  listing.useful ??= usefulFilters(listing.hits, cardsWithin(listing, { order: query.order }, shelf));
  const within = cardsWithin(listing, query, shelf);
  const sorted = search === undefined ? within : firstSorted(within, offset + limit, inOrder(query));
  return { hits: sorted.slice(offset, offset + limit), total: within.length, min, max, ...listing.useful };
}

/** Of what can be bought today or, when all is sold out, of everything. */
export function lowestPrice(shelf: Shelf): number | undefined {
  const { hits } = sortedListing(shelf, { order: "cheapest" });
  return (hits.find(({ product, price }) => price > 0 && isInStock(product)) ?? hits[0])?.price;
}
