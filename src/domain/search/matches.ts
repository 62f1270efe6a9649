import type { Phrase, SearchIndex } from "./build-index.ts";
import { WITHOUT } from "./lexicon.ts";
import { LIKENESS, type Reading } from "./readings.ts";
import { GRADE, keepBest, openTally, type Tally } from "./tally.ts";
import type { Entry } from "./vocabulary.ts";
import { WEIGHT } from "./weights.ts";

/** What has the very word that was typed comes first. */
const SYNONYM_FACTOR = 0.95;
const AMBIGUOUS_FACTOR = 0.6;
const MAX_SYNONYM_PHRASES = 60;

function gradeOf(weight: number, trustsDescription: boolean): number {
  if (weight > WEIGHT.category) return GRADE.name;
  if (weight > WEIGHT.description) return GRADE.category;
  return trustsDescription ? GRADE.description : GRADE.loose;
}

/** What follows a "sin" is not wanted. */
function addWanted(wanted: Set<string>, stems: string[]): void {
  stems.forEach((stem, at) => {
    if (stems[at - 1] !== WITHOUT) wanted.add(stem);
  });
}

function addReading(matches: Tally, { entry, likeness, isSure }: Reading): void {
  // "Goes well with beer" does not make peanuts a beer.
  const trustsDescription = likeness === LIKENESS.same && !entry.isEveryday;
  const { places, weights } = entry;
  for (let at = 0; at < places.length; at++) {
    const weight = weights[at] ?? 0;
    keepBest(
      matches,
      places[at] ?? 0,
      isSure ? gradeOf(weight, trustsDescription) : GRADE.loose,
      weight * likeness,
    );
  }
}

/** Calls back with each product that has all of a phrase's words, their least weight, and that of the phrase's noun. */
function eachWithPhrase(
  { words, noun }: Phrase,
  visit: (place: number, least: number, ofNoun: number) => void,
): void {
  const rarest = words.reduce((a, b) => (b.places.length < a.places.length ? b : a));
  const cursors = words.map(() => 0);
  for (const place of rarest.places) {
    let least = 1;
    let ofNoun = 0;
    for (let word = 0; word < words.length && least > 0; word++) {
      const { places, weights } = words[word] as Entry;
      let at = cursors[word] ?? 0;
      while (at < places.length && (places[at] ?? 0) < place) at++;
      cursors[word] = at;
      const weight = places[at] === place ? (weights[at] ?? 0) : 0;
      least = Math.min(least, weight);
      if (!noun || words[word] === noun) ofNoun = Math.max(ofNoun, weight);
    }
    if (least > 0) visit(place, least, ofNoun);
  }
}

/** The category may complete a phrase: a soap under "Ropa" is a "jabón de ropa", if less surely. */
function weightOfPhrase(least: number, ofNoun: number): number {
  if (least > WEIGHT.category) return 0.92 * ofNoun + 0.08 * least;
  return least > WEIGHT.description ? Math.max(least, 0.8 * ofNoun) : least;
}

/**
 * A product with a phrase's synonym counts as having each typed word of the phrase. Only what was typed is
 * swapped, so two groups that share a word stay apart.
 */
function addSynonyms(index: SearchIndex, readings: Reading[][], matches: Tally[], wanted: Set<string>): void {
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
      if (!phrase.words.every((entry) => typedAs.has(entry))) continue;
      const typed = phrase.words.flatMap((entry) => typedAs.get(entry) ?? []);
      if (new Set(typed.map(({ word }) => word)).size < phrase.words.length) continue;
      const likeness = Math.min(...typed.map((each) => each.likeness));
      const tallies = typed.map(({ word }) => matches[word] as Tally);
      // A word half typed finds the names that start so, and their synonyms only as a last resort.
      const isStart = likeness === LIKENESS.start && tallies.every(({ places }) => places.length > 0);
      for (const other of group) {
        // A phrase is one word, so what has the typed one as its noun has all of it as its noun.
        if (phrase.words.length === 1 && (other === phrase || isStart)) continue;
        if (other.words.some(({ places }) => places.length === 0) || budget-- <= 0) continue;
        addWanted(
          wanted,
          other.words.map(({ stem }) => stem),
        );
        const factor = other === phrase ? 1 : other.isAmbiguous ? AMBIGUOUS_FACTOR : SYNONYM_FACTOR;
        eachWithPhrase(other, (place, least, ofNoun) => {
          // "Perros de pollo" are sausages, and "Comida de perro" is not.
          if (other.isAmbiguous && ofNoun < WEIGHT.nounAfterBrand) return;
          const score = weightOfPhrase(least, ofNoun) * likeness * factor;
          for (const tally of tallies) keepBest(tally, place, gradeOf(least, false), score);
        });
      }
    }
  }
}

/** For each word of a query, given as its readings, the products that have it. And the stems that the query wants. */
export function findMatches(
  index: SearchIndex,
  readings: Reading[][],
): { matches: Tally[]; wanted: Set<string> } {
  const wanted = new Set<string>();
  const matches = readings.map((ofWord) => {
    const found = openTally(index.products.length);
    for (const reading of ofWord) {
      addReading(found, reading);
      if (reading.isSure && reading.likeness !== LIKENESS.start) wanted.add(reading.entry.stem);
    }
    return found;
  });
  addSynonyms(index, readings, matches, wanted);
  return { matches, wanted };
}
