import { isInStock } from "#domain/listing.ts";
import { EXACT_MATCH_THRESHOLD, search } from "#domain/search.ts";
import type { Wish } from "#domain/shopping-list/amounts.ts";
import { isSizeAsked } from "#domain/shopping-list/packs.ts";
import type { IsOneProduct } from "#domain/shopping-list/read-list.ts";
import { NEGATIONS } from "#domain/shopping-list/vocabulary.ts";
import { fold } from "#domain/text.ts";
import type { Catalog } from "../catalog/snapshot.ts";
import type { ProductRow } from "../catalog/tables.ts";

const MAX_CANDIDATES = 4;
/** A match this near the best may stand in for it. Dulce de leche must not stand in for milk that is sold out. */
const NEAR_BEST = 0.85;

export interface Match {
  products: ProductRow[];
  /** The first one is what was asked for. */
  isSure: boolean;
}

export function matchWish(catalog: Catalog, { query, amount }: Wish): Match {
  const hits = [...search(catalog.searchIndex(), query)]
    .flatMap(([id, rank]) => {
      const product = catalog.byId.get(id);
      return product ? [{ product, rank }] : [];
    })
    .sort((a, b) => b.rank - a.rank || a.product.id - b.product.id);
  const floor = Math.max(EXACT_MATCH_THRESHOLD, (hits[0]?.rank ?? 0) * NEAR_BEST);
  const near = hits.filter(({ product, rank }) => rank > floor && isInStock(product)).slice(0, 50);
  const best = near.find(({ product }) => isSizeAsked(amount, product.name.es)) ?? near[0];
  const ordered = new Set([...(best ? [best] : []), ...hits.slice(0, MAX_CANDIDATES)]);
  const isRefused = fold(query)
    .split(" ")
    .some((word) => NEGATIONS.has(word));
  return {
    products: [...ordered].slice(0, MAX_CANDIDATES).map(({ product }) => product),
    isSure: best !== undefined && !isRefused,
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
