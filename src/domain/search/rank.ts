import { MAX_SEARCH_LENGTH } from "../store/limits.ts";
import { withJoinedWords } from "../text/joining-marks.ts";
import type { SearchIndex } from "./build-index.ts";
import { mixesParts } from "./combos.ts";
import { compactSku } from "./documents.ts";
import { WITHOUT } from "./lexicon.ts";
import { findMatches } from "./matches.ts";
import { judgePlainness } from "./plainness.ts";
import { type Reading, readWord } from "./readings.ts";
import type { Sales } from "./sales.ts";
import { closeTally, GRADE, gradeIn, keepBest, openTally, scoreIn, type Tally } from "./tally.ts";
import { EXACT_MATCH_THRESHOLD } from "./threshold.ts";
import { BREAK, readTokens } from "./tokens.ts";
import { nounOfQuery } from "./weights.ts";
import { stemOf } from "./word-forms.ts";
import { type Wording, wordingsOf } from "./wordings.ts";

/** What a product loses for lacking these. Together they cannot sink what a thing is under what it contains. */
const LACKING = { size: 0.14, optionalWords: 0.09 };

/** Hunting for typos is costly, so only a long query's first words are corrected. */
const MAX_CORRECTED_WORDS = 6;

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
  { sizes, sales }: { sizes: Float32Array; sales?: Sales },
): void {
  const readings = [...required, ...optional].map((word, at) => read(word, required.length > 1 || at > 0));
  const { matches, wanted } = findMatches(index, readings);
  if (required.includes(WITHOUT)) wanted.delete(stemOf(required[required.indexOf(WITHOUT) + 1] ?? ""));
  const [needed, extras] = [matches.slice(0, required.length), matches.slice(required.length)];
  const noun = nounOfQuery(required);
  const plainnessAt = judgePlainness(index, wanted, sales);
  const columns = needed.map(({ values }) => values);
  const seen = openTally(index.products.length);
  needed.forEach(({ places }, word) => {
    // Sharing only a letter or two with the query does not make a product interesting.
    const isTelling = (required[word]?.length ?? 0) > 2 || required.length === 1;
    for (const place of places) {
      if (seen.values[place]) continue;
      let grade = GRADE.name;
      let sum = 0;
      let outsideName = 0;
      for (let at = 0; at < columns.length; at++) {
        const value = (columns[at] as Float32Array)[place] ?? 0;
        if (value === 0) {
          grade = GRADE.loose;
          continue;
        }
        grade = Math.min(grade, gradeIn(value));
        if (value < GRADE.name) outsideName++;
        // The word for the thing itself counts twice.
        sum += scoreIn(value) * (at === noun ? 2 : 1);
      }
      if (outsideName > 1 && mixesParts(index.products[place]?.parts, wanted)) grade = GRADE.loose;
      if (grade === GRADE.loose && !isTelling) continue;
      if (needed.length > 1) keepBest(seen, place, grade, 1);
      let score = (sum / (needed.length + 1)) * plainnessAt(place);
      for (let at = 0; at < extras.length; at++)
        if ((extras[at]?.values[place] ?? 0) < GRADE.name) score *= 1 - LACKING.optionalWords / extras.length;
      if (sizes.length > 0) score *= 1 - LACKING.size * (1 - (sizes[place] ?? 0));
      keepBest(tally, place, grade, score);
    }
  });
  for (const each of [seen, ...matches]) closeTally(each);
}

function tallyWords(index: SearchIndex, tally: Tally, query: string, sales?: Sales): void {
  const tokens = readTokens(query);
  const words = tokens.words.filter((word) => word !== BREAK);
  const sizes = [...new Set(tokens.sizes)].slice(0, 6);
  const shares = sizeShares(index, sizes);
  if (words.length === 0) {
    for (const place of index.placesBySize.get(sizes.at(-1) ?? ""))
      keepBest(tally, place, GRADE.name, 0.8 * (shares[place] ?? 0));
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
  for (const wording of wordingsOf(index, words))
    tallyWording(index, tally, wording, read, { sizes: shares, sales });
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
  sales?: Sales,
): void {
  const query = text.slice(0, MAX_SEARCH_LENGTH).trim();
  const tally = openTally(index.products.length);
  tallyWords(index, tally, query, sales);
  // The merchant may have written D'Oleo as one word.
  const joined = withJoinedWords(query);
  if (joined !== query) tallyWords(index, tally, joined, sales);
  tallySkus(index, tally, query);
  const isAnyNamed = tally.places.some((place) => gradeIn(tally.values[place] ?? 0) === GRADE.name);
  const leastReal = isAnyNamed ? GRADE.category : GRADE.description;
  for (const place of tally.places) {
    const value = tally.values[place] ?? 0;
    const thousandths = Math.max(2, Math.round(scoreIn(value) * 1000));
    const isReal = gradeIn(value) >= leastReal;
    visit(place, thousandths / (isReal ? 1000 : 1000 / EXACT_MATCH_THRESHOLD));
  }
  closeTally(tally);
}
