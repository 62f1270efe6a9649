import type { PartStems } from "./combos.ts";
import {
  createReader,
  type DocumentReader,
  isMeaningful,
  type SearchDocument,
  type Traits,
} from "./documents.ts";
import { type Count, countKin, type Kin, type KinCounts } from "./kin.ts";
import { PACKS, PREPOSITIONS, TWO_MEANINGS } from "./lexicon.ts";
import { Lookup, positionIn } from "./lookup.ts";
import type { Standings } from "./plainness.ts";
import { readTokens } from "./tokens.ts";
import { countWord, createVocabulary, type Entry, LISTED_WEIGHT, type Vocabulary } from "./vocabulary.ts";

export interface Phrase {
  words: Entry[];
  /** With a preposition, its first word past a pack is the thing: "leche con chocolate" is no "chocolate con leche". */
  noun?: Entry;
  /** In a product's name, the phrase may mean something else. */
  isAmbiguous: boolean;
}

export interface Synonym {
  phrase: Phrase;
  group: Phrase[];
}

export interface IndexedProduct extends Traits {
  id: number;
  isSoldOut: boolean;
  family?: string;
  parts?: PartStems[];
  kin: Kin<Count>;
}

export interface SearchIndex {
  /** A product's place is its position here. */
  products: IndexedProduct[];
  vocabulary: Vocabulary;
  kinCounts: KinCounts;
  standings?: Standings;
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

/** Files a document under a place that has none. The caller puts the result among the index's products. */
export function fileDocument(
  index: SearchIndex,
  place: number,
  document: SearchDocument,
  read: DocumentReader,
): IndexedProduct {
  const { sizes, skus, traits, kin, parts } = read(document, (word, weight) =>
    post(countWord(index.vocabulary, word, weight, 1), place, weight),
  );
  for (const size of sizes) index.placesBySize.add(size, place);
  for (const sku of skus) index.placesBySku.add(sku, place);
  const { id, isSoldOut = false, family } = document;
  return { id, isSoldOut, family, parts, kin: countKin(index.kinCounts, kin, 1), ...traits };
}

function fileSynonyms({ vocabulary, synonyms }: SearchIndex, texts: string[]): void {
  const phrases = texts.map((text): Phrase => {
    const { words } = readTokens(text);
    const entries = words.filter(isMeaningful).map((word) => countWord(vocabulary, word, LISTED_WEIGHT, 1));
    const hasPreposition = words.some((word) => PREPOSITIONS.has(word));
    return {
      words: entries,
      noun: hasPreposition ? entries.find(({ stem }) => !PACKS.has(stem)) : undefined,
      isAmbiguous: entries.every(({ stem }) => TWO_MEANINGS.has(stem)),
    };
  });
  const group = phrases.filter(({ words }) => words.length > 0);
  for (const phrase of group) synonyms.add(phrase.words[0]?.stem ?? "", { phrase, group });
}

/** Yields after each document, so that a server can do other work in between. */
export function* buildInSteps(
  documents: Iterable<SearchDocument>,
  synonymGroups: string[][],
): Generator<void, SearchIndex> {
  const index: SearchIndex = {
    products: [],
    vocabulary: createVocabulary(),
    kinCounts: new Map(),
    placesBySize: new Lookup(),
    placesBySku: new Lookup(),
    synonyms: new Lookup(),
  };
  const read = createReader();
  for (const document of documents) {
    index.products.push(fileDocument(index, index.products.length, document, read));
    yield;
  }
  for (const texts of synonymGroups) fileSynonyms(index, texts);
  return index;
}

export function buildSearchIndex(documents: SearchDocument[], synonymGroups: string[][] = []): SearchIndex {
  const steps = buildInSteps(documents, synonymGroups);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
