import { isDeepStrictEqual } from "node:util";
import { indexProducts, searchDocument } from "#domain/catalog/listing.ts";
import { editsBetween } from "#domain/lists/sorted.ts";
import { editSearchIndex } from "#domain/search/edit-index.ts";
import type { SearchIndex } from "#domain/search/search.ts";
import type { CategoryRow, ProductRow } from "../products/tables.ts";

/** What an index is made from. A product's place in the index is its place in `rows`. */
interface Source {
  rows: ProductRow[];
  categories: Map<number, CategoryRow>;
  synonyms: string[][];
}

interface Kept {
  source: Source;
  index: SearchIndex;
}

/** Gives a snapshot its way to the index. No work is done until the first search. */
export type Indexer = (source: Source) => () => SearchIndex;

/** A category that only one of them has does not count: it came or went with its products. */
function haveSameSharedWords(before: Source, after: Source): boolean {
  return (
    isDeepStrictEqual(before.synonyms, after.synonyms) &&
    [...after.categories].every(([id, { name }]) =>
      isDeepStrictEqual(before.categories.get(id)?.name ?? name, name),
    )
  );
}

/** False if it must be built again instead. */
function bringTo(source: Source, kept: Kept): boolean {
  if (kept.source === source) return true;
  if (!haveSameSharedWords(kept.source, source)) return false;
  const edits = editsBetween(kept.source.rows, source.rows).map(({ place, before, after }) => ({
    place,
    before: before && searchDocument(before, kept.source.categories),
    after: after && searchDocument(after, source.categories),
  }));
  if (!editSearchIndex(kept.index, edits)) return false;
  kept.source = source;
  return true;
}

export function createIndexer(): Indexer {
  let latest: Kept | undefined;
  return (source) => {
    // A long request keeps the index that it began with, or it and the others would take turns to rebuild.
    let own: Kept | undefined;
    return () => {
      const kept = own ?? latest;
      if (kept && bringTo(source, kept)) own = kept;
      else own = { source, index: indexProducts(source.rows, source.categories, source.synonyms) };
      if (kept === latest) latest = own;
      return own.index;
    };
  };
}
