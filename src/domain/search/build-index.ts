import { fold } from "../text.ts";
import { ENGLISH_GOODS, SPANISH_GOODS, STOP_WORDS } from "./lexicon.ts";
import { BREAK, lettersOf, readTokens } from "./tokens.ts";
import { addTo, buildVocabulary, type Entry, entryFor, type Vocabulary } from "./vocabulary.ts";
import { WEIGHT, weighCategory, weighName } from "./weights.ts";
import { stemOf } from "./word-forms.ts";

export interface SearchDocument {
  id: number;
  /** The Spanish name, then the English one. */
  names: string[];
  category: string;
  description: string;
  sku?: string;
  isSoldOut?: boolean;
}

export interface Synonym {
  phrase: Entry[];
  group: Entry[][];
}

export interface SearchIndex {
  /** A product's place is its position here. */
  products: { id: number; isSoldOut: boolean; nameLength: number }[];
  vocabulary: Vocabulary;
  placesBySize: Map<string, number[]>;
  placesBySku: Map<string, number[]>;
  sortedSkus: string[];
  /** Each phrase, under its first word. */
  synonyms: Map<Entry, Synonym[]>;
}

export const compactSku = (text: string): string => fold(text).replace(/ /g, "");

/** A catalogue says the same few thousand things over and over, so each is taken apart once. */
function remembering<Value>(compute: (text: string) => Value, known = new Map<string, Value>()) {
  return (text: string): Value => {
    let value = known.get(text);
    if (value === undefined) {
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}

function post(entry: Entry, place: number, weight: number): void {
  const last = entry.places.length - 1;
  if (last >= 0 && entry.places[last] === place) {
    if (weight > (entry.weights[last] ?? 0)) entry.weights[last] = weight;
  } else {
    entry.places.push(place);
    entry.weights.push(weight);
  }
  if (weight > WEIGHT.description) entry.isTelling = true;
  if (weight > WEIGHT.category) entry.isInName = true;
}

function indexSynonyms(groups: string[][], entryOf: (word: string) => Entry): SearchIndex["synonyms"] {
  const synonyms: SearchIndex["synonyms"] = new Map();
  for (const texts of groups) {
    const group = texts.map((text) =>
      readTokens(text)
        .words.filter((word) => word !== BREAK && !STOP_WORDS.has(word))
        .map(entryOf),
    );
    for (const phrase of group) {
      for (const entry of phrase) entry.isTelling = true;
      if (phrase[0]) addTo(synonyms, phrase[0], { phrase, group });
    }
  }
  return synonyms;
}

export function buildSearchIndex(documents: SearchDocument[], synonymGroups: string[][] = []): SearchIndex {
  const byStem = new Map<string, Entry>();
  const byWord = new Map<string, Entry>();
  const entryOf = remembering((word) => entryFor(byStem, stemOf(word)), byWord);
  const entriesIn = remembering((token) =>
    lettersOf(token)
      .filter((word) => !STOP_WORDS.has(word))
      .map(entryOf),
  );
  const categoryWords = remembering(weighCategory);
  const placesBySize = new Map<string, number[]>();
  const placesBySku = new Map<string, number[]>();

  const products = documents.map(({ id, names, category, description, sku, isSoldOut = false }, place) => {
    let nameLength = 0;
    const allSizes = new Set<string>();
    names.forEach((name, position) => {
      if (!name || (position > 0 && name === names[0])) return;
      const { words, sizes } = readTokens(name);
      const weights = weighName(words, position === 1);
      words.forEach((word, at) => {
        if (word !== BREAK) post(entryOf(word), place, weights[at] ?? 0);
      });
      for (const size of sizes) allSizes.add(size);
      nameLength ||= words.filter((word) => word !== BREAK && !STOP_WORDS.has(word)).length;
    });
    for (const size of allSizes) addTo(placesBySize, size, place);
    for (const [word, weight] of categoryWords(category)) post(entryOf(word), place, weight);
    for (const token of description.split(" "))
      for (const entry of entriesIn(token)) post(entry, place, WEIGHT.description);
    if (sku) addTo(placesBySku, compactSku(sku), place);
    return { id, isSoldOut, nameLength };
  });

  const synonyms = indexSynonyms(synonymGroups, entryOf);
  for (const stem of [...SPANISH_GOODS, ...ENGLISH_GOODS]) entryFor(byStem, stem);
  const vocabulary = buildVocabulary(byStem, byWord);
  return {
    products,
    vocabulary,
    placesBySize,
    placesBySku,
    sortedSkus: [...placesBySku.keys()].sort(),
    synonyms,
  };
}
