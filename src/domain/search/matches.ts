import type { SearchIndex } from "./build-index.ts";
import { LIKENESS, type Reading } from "./readings.ts";
import type { Entry } from "./vocabulary.ts";
import { WEIGHT } from "./weights.ts";

/** How firmly a product has a word. */
export const GRADE = { loose: 0, description: 1, category: 2, name: 3 };

/** What has the very word that was typed comes first. */
const SYNONYM_FACTOR = 0.9;
const MAX_SYNONYM_PHRASES = 60;

/** The products that have one word of a query. */
export interface Matches {
  places: number[];
  /** By place: the grade, plus half the score. So the greater of two values is the better match. */
  values: Float32Array;
}

function record(matches: Matches, place: number, grade: number, score: number): void {
  const before = matches.values[place] ?? 0;
  if (before === 0) matches.places.push(place);
  if (grade + score / 2 > before) matches.values[place] = grade + score / 2;
}

function gradeOf(weight: number, trustsDescription: boolean): number {
  if (weight > WEIGHT.category) return GRADE.name;
  if (weight > WEIGHT.description) return GRADE.category;
  return trustsDescription ? GRADE.description : GRADE.loose;
}

function addReading(matches: Matches, { entry, likeness, isSure }: Reading): void {
  // "Goes well with beer" does not make peanuts a beer.
  const trustsDescription = likeness === LIKENESS.same && !entry.isEveryday;
  const { places, weights } = entry;
  for (let at = 0; at < places.length; at++) {
    const weight = weights[at] ?? 0;
    record(
      matches,
      places[at] ?? 0,
      isSure ? gradeOf(weight, trustsDescription) : GRADE.loose,
      weight * likeness,
    );
  }
}

/** Calls back with each product that has all of a phrase's words, and their least and greatest weight. */
function eachWithPhrase(phrase: Entry[], visit: (place: number, least: number, most: number) => void): void {
  const cursors = phrase.map(() => 0);
  for (const place of phrase[0]?.places ?? []) {
    let least = 1;
    let most = 0;
    for (let word = 0; word < phrase.length && least > 0; word++) {
      const { places, weights } = phrase[word] as Entry;
      let at = cursors[word] ?? 0;
      while (at < places.length && (places[at] ?? 0) < place) at++;
      cursors[word] = at;
      const weight = places[at] === place ? (weights[at] ?? 0) : 0;
      least = Math.min(least, weight);
      most = Math.max(most, weight);
    }
    if (least > 0) visit(place, least, most);
  }
}

/**
 * A product with a phrase's synonym counts as having each typed word of the phrase. Only what was typed is
 * swapped, so two groups that share a word stay apart.
 */
function addSynonyms(index: SearchIndex, readings: Reading[][], matches: Matches[]): void {
  const typedAs = new Map<Entry, { word: number; likeness: number }>();
  readings.forEach((ofWord, word) => {
    for (const { entry, likeness, isSure } of ofWord)
      if (isSure && likeness > (typedAs.get(entry)?.likeness ?? 0)) typedAs.set(entry, { word, likeness });
  });
  let budget = MAX_SYNONYM_PHRASES;
  // Equals go by their spelling, so that the order in which words were filed changes nothing.
  const likestFirst = [...typedAs].sort(
    (a, b) => b[1].likeness - a[1].likeness || (a[0].stem < b[0].stem ? -1 : 1),
  );
  for (const [first] of likestFirst) {
    for (const { phrase, group } of index.synonyms.get(first.stem)) {
      const typed = phrase.flatMap((entry) => typedAs.get(entry) ?? []);
      if (new Set(typed.map(({ word }) => word)).size < phrase.length) continue;
      const likeness = Math.min(...typed.map((each) => each.likeness));
      // A word half typed finds the names that start so, and their synonyms only as a last resort.
      const isStart = likeness === LIKENESS.start && typed.every(({ word }) => matches[word]?.places.length);
      for (const other of group) {
        if (other === phrase || (isStart && phrase.length === 1) || budget-- <= 0) continue;
        eachWithPhrase(other, (place, least, most) => {
          const score = (least > WEIGHT.category ? most : least) * likeness * SYNONYM_FACTOR;
          for (const { word } of typed) record(matches[word] as Matches, place, gradeOf(least, false), score);
        });
      }
    }
  }
}

/** For each word of a query, given as its readings, the products that have it. */
export function findMatches(index: SearchIndex, readings: Reading[][]): Matches[] {
  const matches = readings.map((ofWord) => {
    const found: Matches = { places: [], values: new Float32Array(index.products.length) };
    for (const reading of ofWord) addReading(found, reading);
    return found;
  });
  addSynonyms(index, readings, matches);
  return matches;
}
