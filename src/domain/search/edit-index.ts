import type { Edit } from "../lists/sorted.ts";
import { fileDocument, type SearchIndex } from "./build-index.ts";
import { createReader, type DocumentReader, type SearchDocument } from "./documents.ts";
import { countKin } from "./kin.ts";
import { positionIn } from "./lookup.ts";
import { countWord } from "./vocabulary.ts";

/** Up to this many, taking products out and in is quicker than building the index again. */
export const MAX_REFILED = 200;

const textOf = ({ names, category, description, sku, family, options, parts }: SearchDocument): string =>
  JSON.stringify([names, category, description, sku, family, options, parts]);

function unfileDocument(
  index: SearchIndex,
  place: number,
  document: SearchDocument,
  read: DocumentReader,
): void {
  const { sizes, skus, kin } = read(document, (word, weight) => {
    const { places, weights } = countWord(index.vocabulary, word, weight, -1);
    const at = positionIn(places, place);
    if (places[at] !== place) return;
    places.splice(at, 1);
    weights.splice(at, 1);
  });
  countKin(index.kinCounts, kin, -1);
  for (const size of sizes) index.placesBySize.remove(size, place);
  for (const sku of skus) index.placesBySku.remove(sku, place);
}

/** Opens a place, or closes one, by moving the products from there on. */
function shiftPlaces(index: SearchIndex, from: number, step: 1 | -1): void {
  if (from >= index.products.length) return;
  const ofWords = [...index.vocabulary.byStem.values()].map(({ places }) => places);
  for (const places of [
    ...ofWords,
    ...index.placesBySize.lists.values(),
    ...index.placesBySku.lists.values(),
  ]) {
    for (let at = 0; at < places.length; at++) {
      const place = places[at] ?? 0;
      if (place >= from) places[at] = place + step;
    }
  }
}

/**
 * Makes an index what a new build would be after these edits.
 * False, with the index untouched, if the edits reword too many products.
 */
export function editSearchIndex(index: SearchIndex, edits: Edit<SearchDocument>[]): boolean {
  const hasSameWords = edits.map(({ before, after }) => before && after && textOf(before) === textOf(after));
  if (hasSameWords.filter((isSame) => !isSame).length > MAX_REFILED) return false;
  const read = createReader();
  edits.forEach(({ place, before, after }, at) => {
    const product = index.products[place];
    if (hasSameWords[at] && product) {
      product.isSoldOut = after?.isSoldOut ?? false;
      return;
    }
    index.standings = undefined;
    if (before) unfileDocument(index, place, before, read);
    if (!before) shiftPlaces(index, place, 1);
    if (!after) shiftPlaces(index, place + 1, -1);
    index.products.splice(place, before ? 1 : 0, ...(after ? [fileDocument(index, place, after, read)] : []));
  });
  return true;
}
