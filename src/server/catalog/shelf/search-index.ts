import { isDeepStrictEqual } from "node:util";
import { indexProducts, searchDocument } from "#domain/catalog/listing.ts";
import { editsBetween } from "#domain/lists/sorted.ts";
import { buildInSteps } from "#domain/search/build-index.ts";
import type { SearchDocument } from "#domain/search/documents.ts";
import { editSearchIndex } from "#domain/search/edit-index.ts";
import {
  type BestMatch,
  bestMatches,
  eachRanked,
  type Sales,
  type SearchIndex,
} from "#domain/search/search.ts";
import { type Suggestion, suggest } from "#domain/search/suggestions.ts";
import { giveWay } from "#server/platform/give-way.ts";
import type { Sellable } from "../products/sellable.ts";
import type { CategoryRow } from "../products/tables.ts";

/** What an index is made from. A product's place in the index is its place in `rows`. */
interface Source {
  rows: Sellable[];
  categories: Map<number, CategoryRow>;
  synonyms: string[][];
}

interface Kept {
  source: Source;
  index: SearchIndex;
}

/**
 * What a snapshot can ask of the search index. Snapshots share one index, and each query first edits it to match
 * its own snapshot. So the index never leaves this file, and no query is asynchronous.
 */
export interface Searches {
  /** Builds the index, if it must be, while other requests go on. A query that finds none builds it in one go. */
  prepareSearch(): Promise<void>;
  /** Not sorted. `place` is the product's place in the snapshot. */
  search(text: string, sales?: Sales): { product: Sellable; place: number; rank: number }[];
  bestMatches(text: string, count: number): BestMatch[];
  suggest(typed: string, describe: (id: number) => Suggestion | undefined, sales?: Sales): Suggestion[];
}

/** No work is done until a search is prepared or made. */
export type Indexer = (source: Source) => Searches;

/** A category that only one source has came or went with its products, and does not count. */
function haveSameSharedWords(before: Source, after: Source): boolean {
  return (
    isDeepStrictEqual(before.synonyms, after.synonyms) &&
    [...after.categories].every(([id, now]) => {
      const { name, parentId } = before.categories.get(id) ?? now;
      return parentId === now.parentId && isDeepStrictEqual(name, now.name);
    })
  );
}

/** False if the index must be built again instead. */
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

async function buildGivingWay({ rows, categories, synonyms }: Source): Promise<SearchIndex> {
  function* documents(): Generator<SearchDocument> {
    for (const row of rows) yield searchDocument(row, categories);
  }
  const steps = buildInSteps(documents(), synonyms);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await giveWay();
  }
}

export function createIndexer(): Indexer {
  let latest: Kept | undefined;
  let building: Promise<void> | undefined;
  return (source) => {
    // A long request keeps the index that it began with, or it and the others would take turns to rebuild.
    let own: Kept | undefined;
    function index(): SearchIndex {
      const kept = own ?? latest;
      if (kept && bringTo(source, kept)) own = kept;
      else own = { source, index: indexProducts(source.rows, source.categories, source.synonyms) };
      if (kept === latest) latest = own;
      return own.index;
    }
    return {
      async prepareSearch() {
        while (building && !own) await building;
        const kept = own ?? latest;
        if (kept && bringTo(source, kept)) {
          own = kept;
          return;
        }
        building = buildGivingWay(source)
          .then((index) => {
            own = { source, index };
            if (kept === latest) latest = own;
          })
          .finally(() => {
            building = undefined;
          });
        await building;
      },
      search(text, sales) {
        const found: ReturnType<Searches["search"]> = [];
        eachRanked(
          index(),
          text,
          (place, rank) => found.push({ product: source.rows[place] as Sellable, place, rank }),
          sales,
        );
        return found;
      },
      bestMatches: (text, count) => bestMatches(index(), text, count),
      suggest: (typed, describe, sales) => suggest(index(), typed, describe, sales),
    };
  };
}
