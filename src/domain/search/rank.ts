import { MAX_SEARCH_LENGTH } from "../limits.ts";
import type { SearchIndex } from "./build-index.ts";
import { compactSku } from "./documents.ts";
import { findMatches, GRADE } from "./matches.ts";
import { type Reading, readWord } from "./readings.ts";
import { EXACT_MATCH_THRESHOLD } from "./threshold.ts";
import { BREAK, readTokens } from "./tokens.ts";
import { type Wording, wordingsOf } from "./wordings.ts";

/** Shares of a score. The extras part equals, and together cannot lift what a thing contains over what it is. */
const SHARE = { words: 0.8, size: 0.1, optionalWords: 0.07, shortName: 0.02 };

/** Hunting for slips is the dear part, so only the first words of a long query get it. */
const MAX_CORRECTED_WORDS = 6;

/** What is known of each product so far, by place. */
interface Tally {
  places: number[];
  grades: Uint8Array;
  scores: Float32Array;
}

function keepBest(tally: Tally, place: number, grade: number, score: number): void {
  const before = tally.scores[place] ?? 0;
  if (before === 0) tally.places.push(place);
  if (grade + score <= (tally.grades[place] ?? 0) + before) return;
  tally.grades[place] = grade;
  tally.scores[place] = score;
}

/** The share of the query's sizes that each product has. */
function sizeShares({ placesBySize, products }: SearchIndex, sizes: string[]): Float32Array {
  const shares = new Float32Array(sizes.length > 0 ? products.length : 0);
  // "1000g" is the size of "1 kg", while a bare "1" is only a hint.
  const worth = (size: string): number => (/\d$/.test(size) ? 1 : 4);
  const total = sizes.reduce((sum, size) => sum + worth(size), 0);
  for (const size of sizes) {
    const share = worth(size) / total;
    for (const place of placesBySize.get(size)) shares[place] = (shares[place] ?? 0) + share;
  }
  return shares;
}

function tallyWording(
  index: SearchIndex,
  tally: Tally,
  { required, optional }: Wording,
  read: (word: string, hasCompany: boolean) => Reading[],
  sizes: Float32Array,
): void {
  const readings = [...required, ...optional].map((word, at) => read(word, required.length > 1 || at > 0));
  const extras = findMatches(index, readings);
  const needed = extras.splice(0, required.length);
  const isSeen = new Uint8Array(index.products.length);
  needed.forEach(({ places }, word) => {
    // Sharing only a letter or two with the query does not make a product interesting.
    const isTelling = (required[word]?.length ?? 0) > 2 || required.length === 1;
    for (const place of places) {
      if (isSeen[place]) continue;
      let grade = GRADE.name;
      let sum = 0;
      for (const { values } of needed) {
        const value = values[place] ?? 0;
        grade = Math.min(grade, Math.floor(value));
        sum += (value - Math.floor(value)) * 2;
      }
      if (grade === GRADE.loose && !isTelling) continue;
      isSeen[place] = 1;
      let score = (SHARE.words * sum) / needed.length;
      for (const { values } of extras)
        if ((values[place] ?? 0) > GRADE.name) score += SHARE.optionalWords / extras.length;
      if (sizes.length > 0) score += SHARE.size * (sizes[place] ?? 0);
      if (grade === GRADE.name) score += SHARE.shortName / (index.products[place]?.nameLength || 1);
      keepBest(tally, place, grade, score);
    }
  });
}

function tallyWords(index: SearchIndex, tally: Tally, query: string): void {
  const tokens = readTokens(query);
  const words = tokens.words.filter((word) => word !== BREAK);
  const sizes = [...new Set(tokens.sizes)].slice(0, 6);
  const shares = sizeShares(index, sizes);
  if (words.length === 0) {
    for (const place of index.placesBySize.get(sizes[sizes.length - 1] ?? ""))
      keepBest(tally, place, GRADE.name, SHARE.words * (shares[place] ?? 0));
    return;
  }
  // The letters of a code are not the start of a word.
  const isCode = /^\p{L}{1,4}-?\d{3,}$/u.test(query);
  const known = new Map<string, Reading[]>();
  const read = (word: string, hasCompany: boolean): Reading[] => {
    const key = `${word} ${hasCompany}`;
    const isLast = word === words[words.length - 1];
    const mayCorrect = known.size < MAX_CORRECTED_WORDS;
    const readings = known.get(key) ?? readWord(index.vocabulary, word, { hasCompany, isLast, mayCorrect });
    known.set(key, readings);
    return isCode ? readings.filter(({ likeness, entry }) => likeness === 1 && entry.isInName) : readings;
  };
  for (const wording of wordingsOf(index.vocabulary, words))
    tallyWording(index, tally, wording, read, shares);
}

function tallySkus({ placesBySku }: SearchIndex, tally: Tally, query: string): void {
  const typed = compactSku(query);
  for (const place of placesBySku.get(typed)) keepBest(tally, place, GRADE.name, 1);
  // The start of a SKU is a last resort, unless a digit shows that a code was meant.
  if (typed.length < 3 || (tally.places.length > 0 && !/\d/.test(typed))) return;
  for (const place of placesBySku.completionsOf(typed)) keepBest(tally, place, GRADE.description, 0.05);
}

/** Calls back with each product found, by its place in the index, and its rank. */
export function eachRanked(
  index: SearchIndex,
  text: string,
  visit: (place: number, rank: number) => void,
): void {
  const query = text.slice(0, MAX_SEARCH_LENGTH).trim();
  const { length } = index.products;
  const tally: Tally = { places: [], grades: new Uint8Array(length), scores: new Float32Array(length) };
  tallyWords(index, tally, query);
  tallySkus(index, tally, query);
  const isAnyNamed = tally.places.some((place) => tally.grades[place] === GRADE.name);
  const leastReal = isAnyNamed ? GRADE.category : GRADE.description;
  for (const place of tally.places) {
    const thousandths = Math.max(2, Math.round((tally.scores[place] ?? 0) * 1000));
    const isReal = (tally.grades[place] ?? 0) >= leastReal;
    visit(place, thousandths / (isReal ? 1000 : 1000 / EXACT_MATCH_THRESHOLD));
  }
}
