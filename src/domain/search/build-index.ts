import { createReader, type DocumentReader, isMeaningful, type SearchDocument } from "./documents.ts";
import { Lookup, positionIn } from "./lookup.ts";
import { readTokens } from "./tokens.ts";
import { countWord, createVocabulary, type Entry, LISTED_WEIGHT, type Vocabulary } from "./vocabulary.ts";

export interface Synonym {
  phrase: Entry[];
  group: Entry[][];
}

export interface IndexedProduct {
  id: number;
  isSoldOut: boolean;
  nameLength: number;
}

export interface SearchIndex {
  /** A product's place is its position here. */
  products: IndexedProduct[];
  vocabulary: Vocabulary;
  placesBySize: Lookup<number>;
  placesBySku: Lookup<number>;
  /** Each phrase, under the stem of its first word. */
  synonyms: Lookup<Synonym>;
}

function post({ places, weights }: Entry, place: number, weight: number): void {
  const last = places.length - 1;
  if (last < 0 || (places[last] ?? 0) < place) {
    places.push(place);
    weights.push(weight);
    return;
  }
  const at = places[last] === place ? last : positionIn(places, place);
  if (places[at] === place) {
    weights[at] = Math.max(weight, weights[at] ?? 0);
  } else {
    places.splice(at, 0, place);
    weights.splice(at, 0, weight);
  }
}

/** Files a document under a place that has none. The caller puts what it gives among the index's products. */
export function fileDocument(
  index: SearchIndex,
  place: number,
  document: SearchDocument,
  read: DocumentReader,
): IndexedProduct {
  const { sizes, skus, nameLength } = read(document, (word, weight) =>
    post(countWord(index.vocabulary, word, weight, 1), place, weight),
  );
  for (const size of sizes) index.placesBySize.add(size, place);
  for (const sku of skus) index.placesBySku.add(sku, place);
  return { id: document.id, isSoldOut: document.isSoldOut ?? false, nameLength };
}

function fileSynonyms({ vocabulary, synonyms }: SearchIndex, texts: string[]): void {
  const group = texts.map((text) =>
    readTokens(text)
      .words.filter(isMeaningful)
      .map((word) => countWord(vocabulary, word, LISTED_WEIGHT, 1)),
  );
  for (const phrase of group) if (phrase[0]) synonyms.add(phrase[0].stem, { phrase, group });
}

export function buildSearchIndex(documents: SearchDocument[], synonymGroups: string[][] = []): SearchIndex {
  const index: SearchIndex = {
    products: [],
    vocabulary: createVocabulary(),
    placesBySize: new Lookup(),
    placesBySku: new Lookup(),
    synonyms: new Lookup(),
  };
  const read = createReader();
  index.products = documents.map((document, place) => fileDocument(index, place, document, read));
  for (const texts of synonymGroups) fileSynonyms(index, texts);
  return index;
}
