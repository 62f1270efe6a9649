import { bestMatches, buildSearchIndex, type SearchDocument } from "#domain/search/search.ts";
import { BUILT_IN_SYNONYMS } from "#domain/synonyms/built-in.ts";
import { productsInShopOrder } from "../demo/catalog/index.ts";
import { CORNER_SHOP } from "./corner-shop.ts";

/** By kind, with semicolons between queries. */
export interface LabelledQueries {
  /** Each is `query>part of the right product's name`. */
  found: Record<string, string>;
  /** These must have no real match. */
  absent: Record<string, string>;
}

export interface Score {
  kind: string;
  total: number;
  failed: string[];
}

export const itemsOf = (list: string): string[] => list.split(";").map((item) => item.trim());

export function demoDocuments(): SearchDocument[] {
  const goods = productsInShopOrder();
  return goods.map(({ sku, stock, es, en, category, family, options, parts = {} }, id) => ({
    id,
    names: [es[0], en[0]],
    sku,
    isSoldOut: stock === 0,
    family,
    options: options?.map(({ value }) => value),
    parts: goods.filter((part) => part.sku in parts).map((part) => [part.es[0], part.en[0]]),
    category: Object.values(category.name).join(" "),
    description: [...es.slice(1), ...en.slice(1)].join(" "),
  }));
}

export function cornerShopDocuments(): SearchDocument[] {
  return Object.entries(CORNER_SHOP)
    .flatMap(([category, names]) => itemsOf(names).map((name) => ({ names: [name], category })))
    .map((product, id) => ({ ...product, id, description: "" }));
}

/** A query passes when the right product is a real match, and among the first three that the shop shows. */
export function measureAccuracy(
  documents: SearchDocument[],
  queries: LabelledQueries,
): Record<keyof LabelledQueries, Score[]> {
  const index = buildSearchIndex(documents, Object.values(BUILT_IN_SYNONYMS));
  const firstThree = (query: string): string[] =>
    bestMatches(index, query, 3).flatMap(({ id, isReal }) => (isReal ? [documents[id]?.names[0] ?? ""] : []));
  const score = (kinds: Record<string, string>, passes: (item: string) => boolean): Score[] =>
    Object.entries(kinds).map(([kind, list]) => ({
      kind,
      total: itemsOf(list).length,
      failed: itemsOf(list).filter((item) => !passes(item)),
    }));
  return {
    found: score(queries.found, (item) => {
      const [query = "", label = item] = item.split(">");
      return firstThree(query).some((name) => name.includes(label));
    }),
    absent: score(queries.absent, (query) => firstThree(query).length === 0),
  };
}
