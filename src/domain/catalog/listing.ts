import {
  buildSearchIndex,
  EXACT_MATCH_THRESHOLD,
  type Sales,
  type SearchDocument,
  type SearchIndex,
  search,
} from "../search/search.ts";
import type { MerchantText } from "../text/language.ts";
import { type CategoriesById, isUnder, topOf } from "./category-tree.ts";
import type { Quantity } from "./quantity.ts";
import type { Option } from "./sold-as.ts";

/** How the shop finds and orders products: on the server, and in a catalogue saved in the browser. */

/** Until the merchant sets another. */
export const SHOP_PAGE_SIZE = 10;
export const LISTING_ORDERS = ["default", "latest", "cheapest", "expensive"] as const;
const MAX_RELATED = 8;

export interface Listable {
  id: number;
  categoryId: number | null;
  stock: Quantity | null;
  /** Missing in a saved catalogue, whose stock is 0 or not counted. */
  step?: Quantity;
  family?: string | null;
  createdAt: Date;
}

export interface ListingQuery {
  search?: string;
  category?: number;
  order?: (typeof LISTING_ORDERS)[number];
  min?: number;
  max?: number;
  in_stock?: boolean;
  on_sale?: boolean;
}

export interface Hit<Product> {
  product: Product;
  price: number;
  /** The shopper sees a higher price struck through. */
  isOnSale: boolean;
  rank: number | undefined;
}

/** What a list holds before the filters of price, stock and sale. */
export interface ListingFacts {
  min: number;
  max: number;
  has_sold_out: boolean;
  has_on_sale: boolean;
}

/** A remnant under one step cannot be ordered. */
export function isInStock({ stock, step = 1 }: Pick<Listable, "stock" | "step">): boolean {
  return stock === null || stock >= step;
}

const inStockFirst = (a: Hit<Listable>, b: Hit<Listable>): number =>
  Number(isInStock(b.product)) - Number(isInStock(a.product));

const ORDERS: Record<(typeof LISTING_ORDERS)[number], (a: Hit<Listable>, b: Hit<Listable>) => number> = {
  default: (a, b) => inStockFirst(a, b) || (b.rank ?? 0) - (a.rank ?? 0),
  latest: (a, b) =>
    b.product.createdAt.getTime() - a.product.createdAt.getTime() || b.product.id - a.product.id,
  cheapest: (a, b) => a.price - b.price,
  expensive: (a, b) => b.price - a.price,
};

const isLoose = ({ rank }: Hit<Listable>): number =>
  Number(rank !== undefined && rank <= EXACT_MATCH_THRESHOLD);

/** Real matches before loose ones, then as asked, then by id. */
export function inOrder({ order = "default" }: ListingQuery): (a: Hit<Listable>, b: Hit<Listable>) => number {
  const compare = ORDERS[order];
  return (a, b) => isLoose(a) - isLoose(b) || compare(a, b) || a.product.id - b.product.id;
}

/**
 * For each hit, the place of the variant of its family that is next before it as a card, or -1. A real match goes
 * before a loose one, then what is in stock, then the query's order.
 */
export function variantsAhead(hits: Hit<Listable>[], query: ListingQuery): Int32Array {
  const compare = inOrder(query);
  const ahead = new Int32Array(hits.length).fill(-1);
  const families = new Map<string, { hit: Hit<Listable>; place: number }[]>();
  hits.forEach((hit, place) => {
    const { family } = hit.product;
    if (family && !families.get(family)?.push({ hit, place })) families.set(family, [{ hit, place }]);
  });
  for (const variants of families.values()) {
    variants.sort(({ hit: a }, { hit: b }) => isLoose(a) - isLoose(b) || inStockFirst(a, b) || compare(a, b));
    variants.forEach(({ place }, at) => {
      ahead[place] = variants[at - 1]?.place ?? -1;
    });
  }
  return ahead;
}

/** The hits that pass the filters of price, stock and sale, with only the foremost such variant of each family. */
export function cardsAmong<Each extends Hit<Listable>>(
  hits: Each[],
  ahead: Int32Array,
  query: ListingQuery,
): Each[] {
  return hits.filter((hit, place) => {
    if (!passesFilters(hit, query)) return false;
    for (let rival = ahead[place] ?? -1; rival >= 0; rival = ahead[rival] ?? -1)
      if (passesFilters(hits[rival] as Each, query)) return false;
    return true;
  });
}

export function areOneFamily(a: Pick<Listable, "family">, b: Pick<Listable, "family">): boolean {
  return Boolean(a.family) && a.family === b.family;
}

export function isInCategory(
  product: Listable,
  { category }: ListingQuery,
  categories: CategoriesById,
): boolean {
  return !category || isUnder(product.categoryId, category, categories);
}

function passesFilters(
  { product, price, isOnSale }: Hit<Listable>,
  { min = 0, max = Number.POSITIVE_INFINITY, in_stock, on_sale }: ListingQuery,
): boolean {
  return min <= price && price <= max && (!in_stock || isInStock(product)) && (!on_sale || isOnSale);
}

export function priceRange(hits: Hit<Listable>[]): { min: number; max: number } {
  return {
    min: hits.reduce((lowest, { price }) => Math.min(lowest, price), hits[0]?.price ?? 0),
    max: hits.reduce((highest, { price }) => Math.max(highest, price), 0),
  };
}

/** `cards` are those of the unfiltered list: a sold-out variant behind one in stock leaves nothing to filter out. */
export function usefulFilters(
  hits: Hit<Listable>[],
  cards: Hit<Listable>[],
): Omit<ListingFacts, "min" | "max"> {
  return {
    has_sold_out: cards.some(({ product }) => !isInStock(product)),
    has_on_sale: hits.some(({ isOnSale }) => isOnSale),
  };
}

/** Every card in its order. A product's `price` is its regular one, in the currency of `priceOf`. */
export function findProducts<Product extends Listable & { price: number }>(
  catalog: { products: Product[]; categories: CategoriesById; searchIndex(): SearchIndex; sales?: Sales },
  query: ListingQuery,
  priceOf: (product: Product) => number,
): ListingFacts & { hits: Hit<Product>[] } {
  const ranks =
    query.search === undefined ? undefined : search(catalog.searchIndex(), query.search, catalog.sales);
  const found = catalog.products
    .filter(
      (product) => isInCategory(product, query, catalog.categories) && (!ranks || ranks.has(product.id)),
    )
    .map((product) => {
      const price = priceOf(product);
      return { product, price, isOnSale: price < product.price, rank: ranks?.get(product.id) };
    });
  const ahead = variantsAhead(found, query);
  return {
    hits: cardsAmong(found, ahead, query).sort(inOrder(query)),
    ...priceRange(found),
    ...usefulFilters(found, cardsAmong(found, ahead, {})),
  };
}

/** The next products in the same category, so that each leads to different neighbours, then in the same top one. */
export function relatedTo<Product extends Listable>(
  product: Product,
  products: Product[],
  categories: CategoriesById,
): Product[] {
  const related: Product[] = [];
  const next = Math.max(
    0,
    products.findIndex(({ id }) => id > product.id),
  );
  function addFrom(isNear: (categoryId: number | null) => boolean): void {
    for (let step = 0; step < products.length && related.length < MAX_RELATED; step++) {
      const other = products[(next + step) % products.length];
      if (!other || !isNear(other.categoryId) || !isInStock(other)) continue;
      if (![product, ...related].some((shown) => shown.id === other.id || areOneFamily(shown, other)))
        related.push(other);
    }
  }
  addFrom((categoryId) => categoryId === product.categoryId);
  const top = topOf(product.categoryId, categories);
  if (top) addFrom((categoryId) => isUnder(categoryId, top, categories));
  return related;
}

export interface Searchable extends Listable {
  name: MerchantText;
  sku: string | null;
  shortDescription: MerchantText;
  fullDescription: MerchantText;
  options?: Option[];
  contents?: { product: { name: MerchantText } }[];
}

type NamedCategories = CategoriesById<{ name: MerchantText; parentId?: number | null }>;

/** Both languages are searched, whichever the visitor reads. */
export function searchDocument(product: Searchable, categoryById: NamedCategories): SearchDocument {
  const category = categoryById.get(product.categoryId ?? 0);
  const parent = categoryById.get(category?.parentId ?? 0);
  return {
    id: product.id,
    names: [product.name.es, product.name.en ?? ""],
    sku: product.sku ?? undefined,
    isSoldOut: !isInStock(product),
    family: product.family ?? undefined,
    options: product.options?.map(({ value }) => value),
    parts: product.contents?.map(({ product: { name } }) => [name.es, name.en ?? ""]),
    category: [category, parent].flatMap((each) => (each ? [each.name.es, each.name.en] : [])).join(" "),
    description: [product.shortDescription, product.fullDescription].flatMap(Object.values).join(" "),
  };
}

export function indexProducts(
  products: Searchable[],
  categoryById: NamedCategories,
  synonyms: string[][],
): SearchIndex {
  return buildSearchIndex(
    products.map((product) => searchDocument(product, categoryById)),
    synonyms,
  );
}
