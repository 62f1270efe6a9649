import { isDeepStrictEqual } from "node:util";
import { indexProducts, isInStock, searchDocument } from "#domain/listing.ts";
import type { SearchIndex } from "#domain/search.ts";
import type { CategoryRow, ProductRow } from "./tables.ts";

/** What an index is made from. A product's place in the index is its place in `rows`. */
interface Source {
  rows: ProductRow[];
  categories: Map<number, CategoryRow>;
  synonyms: string[][];
}

export type Indexer = (source: Source) => SearchIndex;

function hasSameWords(before: Source, { rows, categories, synonyms }: Source): boolean {
  const wordsOf = (row: ProductRow): object => ({ ...searchDocument(row, categories), isSoldOut: false });
  return (
    isDeepStrictEqual(
      [before.rows.length, before.categories, before.synonyms],
      [rows.length, categories, synonyms],
    ) &&
    before.rows.every((old, place) => {
      const row = rows[place];
      return old === row || (row && isDeepStrictEqual(wordsOf(old), wordsOf(row)));
    })
  );
}

function withStockOf(rows: ProductRow[], index: SearchIndex): SearchIndex {
  const soldOut = rows.map((row) => !isInStock(row));
  const products = index.products.map((product, place) =>
    product.isSoldOut === soldOut[place] ? product : { ...product, isSoldOut: !product.isSoldOut },
  );
  return { ...index, products };
}

/** Most changes are of prices and stock, and after those the last index still serves. */
export function createIndexer(): Indexer {
  let last: { source: Source; index: SearchIndex } | undefined;
  return (source) => {
    const { rows, categories, synonyms } = source;
    const index =
      last && hasSameWords(last.source, source)
        ? withStockOf(rows, last.index)
        : indexProducts(rows, categories, synonyms);
    last = { source, index };
    return index;
  };
}
