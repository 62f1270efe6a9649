import { isInStock } from "#domain/listing.ts";
import { EXACT_MATCH_THRESHOLD, search } from "#domain/search.ts";
import type { Amount } from "#domain/shopping-list/amounts.ts";
import { atRemark } from "#domain/shopping-list/asides.ts";
import { chooseByPack } from "#domain/shopping-list/choose.ts";
import type { IsOneProduct } from "#domain/shopping-list/read-list.ts";
import { NEGATIONS } from "#domain/shopping-list/vocabulary.ts";
import type { Wish } from "#domain/shopping-list/wish.ts";
import { fold } from "#domain/text.ts";
import type { Shelf } from "../catalog/shelf.ts";
import type { Catalog } from "../catalog/snapshot.ts";
import type { ProductRow } from "../catalog/tables.ts";

const MAX_CANDIDATES = 4;
/** A match this near the best may stand in for it. Dulce de leche must not stand in for milk that is sold out. */
const NEAR_BEST = 0.85;
const MAX_COMPARED = 50;

export interface Match {
  products: ProductRow[];
  /** The first one is what was asked for. */
  isSure: boolean;
  /** The words that had to be left out to find it. */
  ignored?: string;
}

interface Hit {
  product: ProductRow;
  rank: number;
}

const isReal = (hit: Hit | undefined): boolean => (hit?.rank ?? 0) > EXACT_MATCH_THRESHOLD;

function hitsFor({ catalog, sales }: Shelf, query: string): Hit[] {
  return [...search(catalog.searchIndex(), query, sales)]
    .flatMap(([id, rank]) => {
      const product = catalog.byId.get(id);
      return product ? [{ product, rank }] : [];
    })
    .sort((a, b) => b.rank - a.rank || a.product.id - b.product.id);
}

function bestOf(hits: Hit[], amount: Amount | undefined): ProductRow | undefined {
  const floor = (hits[0]?.rank ?? 0) * NEAR_BEST;
  const inStock = hits.filter((hit) => isReal(hit) && isInStock(hit.product)).slice(0, MAX_COMPARED);
  const [first] = inStock;
  if (!first || first.rank <= floor) return undefined;
  const offers = inStock.map(({ product, rank }) => ({
    product,
    name: product.name.es,
    isNear: rank > floor && product.categoryId === first.product.categoryId,
  }));
  return chooseByPack(amount, offers)?.product;
}

export function matchWish(shelf: Shelf, { query, amount }: Wish): Match {
  const whole = hitsFor(shelf, query);
  const parts = isReal(whole[0]) ? undefined : atRemark(query);
  const shorter = parts ? hitsFor(shelf, parts.name) : [];
  const used = isReal(shorter[0]) ? parts : undefined;
  const hits = used ? shorter : whole;
  const best = bestOf(hits, amount);
  const ordered = new Set([
    ...(best ? [best] : []),
    ...hits.slice(0, MAX_CANDIDATES).map(({ product }) => product),
  ]);
  const isRefused = fold(used?.name ?? query)
    .split(" ")
    .some((word, at) => NEGATIONS.has(word) || (at === 0 && word === "sin"));
  return {
    products: [...ordered].slice(0, MAX_CANDIDATES),
    isSure: best !== undefined && !isRefused,
    ignored: used?.remark,
  };
}

const spelledOut = (text: string): string => fold(text.replaceAll("&", " y ")).replace(/ (e|and) /g, " y ");

/** The name must start as the words do: "Salsa de ajo y cebolla" does not make "ajo y cebolla" one product. */
export function oneProductTest({ products }: Catalog): IsOneProduct {
  let names: string[][] | undefined;
  return (query) => {
    names ??= products
      .flatMap(({ name }) => [name.es, name.en ?? ""])
      .filter((name) => /\s(y|e|and|&)\s/i.test(name))
      .map((name) => spelledOut(name).split(" "));
    const words = spelledOut(query).split(" ");
    return names.some((name) => name[0] === words[0] && words.every((word) => name.includes(word)));
  };
}
