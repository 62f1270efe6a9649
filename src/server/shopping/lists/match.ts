import { isInStock } from "#domain/catalog/listing.ts";
import { EXACT_MATCH_THRESHOLD } from "#domain/search/search.ts";
import { WEIGHT } from "#domain/search/weights.ts";
import type { Amount } from "#domain/shopping-list/amounts.ts";
import { atRemark } from "#domain/shopping-list/asides.ts";
import { areSameGoods, chooseByPack } from "#domain/shopping-list/choose.ts";
import { likenessOf } from "#domain/shopping-list/likeness.ts";
import type { IsOneProduct } from "#domain/shopping-list/split.ts";
import { NEGATIONS } from "#domain/shopping-list/vocabulary.ts";
import type { Wish } from "#domain/shopping-list/wish.ts";
import { fold } from "#domain/text/text.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import type { Catalog, Shelf } from "#server/catalog/shelf/snapshot.ts";
import { asOffer, onlyPartOf } from "./offers.ts";

const MAX_CANDIDATES = 4;
/** A match this near the best may replace it. Dulce de leche must not stand in for milk that is sold out. */
const NEAR_BEST = 0.85;
/** Other goods that rank below this share of the best are flagged as stand-ins. */
const AS_GOOD = 0.98;
const CASE_SHARE = 0.99;
const MAX_COMPARED = 50;

export interface Match {
  products: Sellable[];
  /** The first product is taken for what was asked for. */
  isProposed: boolean;
  /** The products match the words, and are not merely the nearest. */
  isFound: boolean;
  /** The product may be something else, so the shopper must check. */
  isWeak: boolean;
  /** The words that had to be left out to find a match. */
  ignored?: string;
}

interface Hit {
  product: Sellable;
  rank: number;
}

interface Choice {
  product: Sellable;
  isWeak: boolean;
}

const isReal = (hit: Hit | undefined): boolean => (hit?.rank ?? 0) > EXACT_MATCH_THRESHOLD;

/** Whoever writes "arroz" does not mean a combo that holds some. */
const isMereHolder = (hit: Hit): boolean =>
  hit.product.contents.length > 1 && isReal(hit) && hit.rank < WEIGHT.category;

function hitsFor({ catalog, sales }: Shelf, query: string): Hit[] {
  const hits = catalog.search(query, sales).filter((hit) => !isMereHolder(hit));
  // A case is as good an answer as what it holds, whatever it is called.
  for (const hit of hits) {
    const part = onlyPartOf(hit.product)?.product;
    const loose = part && hits.find(({ product }) => product.id === part.id);
    if (loose && isReal(loose)) hit.rank = Math.max(hit.rank, loose.rank * CASE_SHARE);
  }
  return hits.sort((a, b) => b.rank - a.rank || a.product.id - b.product.id);
}

function bestOf(hits: Hit[], query: string, amount: Amount | undefined): Choice | undefined {
  const [top] = hits;
  const inStock = hits.filter((hit) => isReal(hit) && isInStock(hit.product)).slice(0, MAX_COMPARED);
  const [first] = inStock;
  if (!top || !first || first.rank <= top.rank * NEAR_BEST) return undefined;
  const offers = inStock.map((hit) => ({
    ...hit,
    ...asOffer(hit.product),
    isNear: hit.rank > top.rank * NEAR_BEST && hit.product.categoryId === first.product.categoryId,
  }));
  const chosen = chooseByPack(amount, offers);
  if (!chosen) return undefined;
  const { product, name, rank } = chosen;
  const isSameGoods = areSameGoods(name, asOffer(top.product).name);
  const names = [name, product.name.es, product.name.en, product.family].join(" ");
  const likeness = likenessOf(query, names, isSameGoods ? top.rank : rank);
  const isStandIn = !isSameGoods && !isInStock(top.product);
  if (likeness === "unlike" || (likeness === "weak" && isStandIn)) return undefined;
  const isAskedByWeight = chosen.weighed && amount?.unit === "g" && !isStandIn;
  const isLesser = !isSameGoods && !isAskedByWeight && rank < top.rank * AS_GOOD;
  return { product, isWeak: likeness === "weak" || isLesser };
}

function matchQuery(shelf: Shelf, query: string, amount: Amount | undefined): Match {
  const whole = hitsFor(shelf, query);
  const parts = isReal(whole[0]) ? undefined : atRemark(query);
  const shorter = parts ? hitsFor(shelf, parts.name) : [];
  const used = isReal(shorter[0]) ? parts : undefined;
  const hits = used ? shorter : whole;
  const best = bestOf(hits, used?.name ?? query, amount);
  const ordered = new Set([
    ...(best ? [best.product] : []),
    ...hits.slice(0, MAX_CANDIDATES).map(({ product }) => product),
  ]);
  const isRefused = fold(used?.name ?? query)
    .split(" ")
    .some((word) => NEGATIONS.has(word));
  return {
    products: [...ordered].slice(0, MAX_CANDIDATES),
    isProposed: best !== undefined && !isRefused,
    isFound: isReal(hits[0]),
    isWeak: best?.isWeak ?? false,
    ignored: used?.remark,
  };
}

export function matchWish(shelf: Shelf, { query, fullQuery, amount }: Wish): Match {
  if (!fullQuery) return matchQuery(shelf, query, amount);
  const full = matchQuery(shelf, fullQuery, amount);
  return full.isProposed ? full : { ...matchQuery(shelf, query, amount), isWeak: true };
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
