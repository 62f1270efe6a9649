import {
  buildSearchIndex,
  EXACT_MATCH_THRESHOLD,
  type Sales,
  type SearchDocument,
  type SearchIndex,
  search,
} from "../search/search.ts";
import type { MerchantText } from "../text/language.ts";
import type { Quantity } from "./quantity.ts";
import type { Option } from "./sold-as.ts";

/** How the shop finds and orders products: on the server, and in a catalogue saved in the browser. */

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
}

export interface Hit<Product> {
  product: Product;
  price: number;
  rank: number | undefined;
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

/** The hits that pass the price filter, with only the foremost such variant of each family. */
export function cardsAmong<Each extends Hit<Listable>>(
  hits: Each[],
  ahead: Int32Array,
  query: ListingQuery,
): Each[] {
  return hits.filter((hit, place) => {
    if (!isPricedWithin(hit, query)) return false;
    for (let rival = ahead[place] ?? -1; rival >= 0; rival = ahead[rival] ?? -1)
      if (isPricedWithin(hits[rival] as Each, query)) return false;
    return true;
  });
}

export function areOneFamily(a: Pick<Listable, "family">, b: Pick<Listable, "family">): boolean {
  return Boolean(a.family) && a.family === b.family;
}

export function isInCategory(product: Listable, { category }: ListingQuery): boolean {
  return !category || product.categoryId === category;
}

function isPricedWithin(
  { price }: Hit<Listable>,
  { min = 0, max = Number.POSITIVE_INFINITY }: ListingQuery,
): boolean {
  return min <= price && price <= max;
}

export function priceRange(hits: Hit<Listable>[]): { min: number; max: number } {
  return {
    min: hits.reduce((lowest, { price }) => Math.min(lowest, price), hits[0]?.price ?? 0),
    max: hits.reduce((highest, { price }) => Math.max(highest, price), 0),
  };
}

/** Every card in its order, and the range of prices before the price filter. */
export function findProducts<Product extends Listable>(
  catalog: { products: Product[]; searchIndex(): SearchIndex; sales?: Sales },
  query: ListingQuery,
  priceOf: (product: Product) => number,
): { hits: Hit<Product>[]; min: number; max: number } {
  const ranks =
    query.search === undefined ? undefined : search(catalog.searchIndex(), query.search, catalog.sales);
  const found = catalog.products
    .filter((product) => isInCategory(product, query) && (!ranks || ranks.has(product.id)))
    .map((product) => ({ product, price: priceOf(product), rank: ranks?.get(product.id) }));
  return {
    hits: cardsAmong(found, variantsAhead(found, query), query).sort(inOrder(query)),
    ...priceRange(found),
  };
}

/** The next products in the same category, so that each leads to different neighbours. */
export function relatedTo<Product extends Listable>(product: Product, products: Product[]): Product[] {
  const related: Product[] = [];
  const next = Math.max(
    0,
    products.findIndex(({ id }) => id > product.id),
  );
  for (let step = 0; step < products.length && related.length < MAX_RELATED; step++) {
    const other = products[(next + step) % products.length];
    if (other?.categoryId !== product.categoryId || other.id === product.id || !isInStock(other)) continue;
    if (![product, ...related].some((shown) => areOneFamily(shown, other))) related.push(other);
  }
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

/** Both languages are searched, whichever the visitor reads. */
export function searchDocument(
  product: Searchable,
  categoryById: Map<number, { name: MerchantText }>,
): SearchDocument {
  const category = categoryById.get(product.categoryId ?? 0)?.name;
  return {
    id: product.id,
    names: [product.name.es, product.name.en ?? ""],
    sku: product.sku ?? undefined,
    isSoldOut: !isInStock(product),
    family: product.family ?? undefined,
    options: product.options?.map(({ value }) => value),
    parts: product.contents?.map(({ product: { name } }) => [name.es, name.en ?? ""]),
    category: [category?.es, category?.en].join(" "),
    description: [product.shortDescription, product.fullDescription].flatMap(Object.values).join(" "),
  };
}

export function indexProducts(
  products: Searchable[],
  categoryById: Map<number, { name: MerchantText }>,
  synonyms: string[][],
): SearchIndex {
  return buildSearchIndex(
    products.map((product) => searchDocument(product, categoryById)),
    synonyms,
  );
}
