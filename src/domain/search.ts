import { fold } from "./text.ts";

/** A rank above this is a real match. One at or below it only might interest the shopper. */
export const EXACT_MATCH_THRESHOLD = 0.001;

export interface SearchDocument {
  id: number;
  /** The name in each language, and the SKU. */
  names: string[];
  category: string;
  description: string;
}

/** For each word of the catalogue, how much it says about each product that has it. */
type WordIndex = Map<string, Map<number, number>>;

export interface SearchIndex {
  words: WordIndex;
  /** Groups of phrases that mean the same, each phrase as its terms. */
  synonyms: string[][][];
}

const WEIGHT = { firstWordOfName: 1, name: 0.7, category: 0.3, description: 0.1 };
const LIKENESS = { same: 1, otherNumber: 0.9, prefix: 0.5 };
const MAX_QUERY_WORDS = 12;
const MAX_REWORDINGS = 24;
/** What has the very word that was typed comes first. */
const SYNONYM_FACTOR = 0.9;
const FILLER_WORDS = new Set(
  "a al con de del el en la las los para por un una y and for of the with".split(" "),
);

/** Splits where digits meet letters, so that "1kg" and "1 kg" are the same. */
function words(text: string): string[] {
  return fold(text).match(/\p{L}+|\p{N}+/gu) ?? [];
}

function termsOf(query: string): string[] {
  const typed = [...new Set(words(query))];
  const telling = typed.filter((word) => !FILLER_WORDS.has(word));
  return (telling.length > 0 ? telling : typed).slice(0, MAX_QUERY_WORDS);
}

export function buildSearchIndex(documents: SearchDocument[], synonymGroups: string[][] = []): SearchIndex {
  const index: WordIndex = new Map();
  // A catalogue says the same few thousand things over and over, so each is taken apart once.
  const entriesByToken = new Map<string, Map<number, number>[]>();
  const entryOf = (word: string): Map<number, number> => {
    const entry = index.get(word) ?? new Map<number, number>();
    index.set(word, entry);
    return entry;
  };
  for (const { id, names, category, description } of documents) {
    const weigh = (entry: Map<number, number>, weight: number): void => {
      if (weight > (entry.get(id) ?? 0)) entry.set(id, weight);
    };
    const add = (text: string, weight: number): void => {
      for (const token of text.split(" ")) {
        let entries = entriesByToken.get(token);
        if (!entries) {
          entries = words(token).map(entryOf);
          entriesByToken.set(token, entries);
        }
        for (const entry of entries) weigh(entry, weight);
      }
    };
    for (const name of names) {
      // The first word says what the thing is: "leche" finds milk before dulce de leche.
      const [first] = words(name);
      if (first) weigh(entryOf(first), WEIGHT.firstWordOfName);
      add(name, WEIGHT.name);
    }
    add(category, WEIGHT.category);
    add(description, WEIGHT.description);
  }
  return { words: index, synonyms: synonymGroups.map((group) => group.map(termsOf)) };
}

function isPluralOf(plural: string, singular: string): boolean {
  if (singular.length < 3 || plural.length <= singular.length) return false;
  return plural === `${singular}s` || plural === `${singular.replace(/z$/, "c")}es`;
}

function likeness(typed: string, word: string): number {
  if (word === typed) return LIKENESS.same;
  if (isPluralOf(word, typed) || isPluralOf(typed, word)) return LIKENESS.otherNumber;
  return word.startsWith(typed) && !/^\d/.test(typed) ? LIKENESS.prefix : 0;
}

function wholeWordLikeness(typed: string, word: string): number {
  const factor = likeness(typed, word);
  return factor > LIKENESS.prefix ? factor : 0;
}

/** The query with its phrases swapped for their synonyms. */
function rewordings({ synonyms }: SearchIndex, terms: string[]): string[][] {
  let queries = [terms];
  for (const group of synonyms) {
    const swapped = queries.flatMap((query) =>
      group.flatMap((phrase) => {
        // Only what was typed is swapped, so that two groups that share a word do not become one.
        const typed = terms.filter((term) => phrase.some((word) => wholeWordLikeness(term, word) > 0));
        if (typed.length < phrase.length || !typed.every((term) => query.includes(term))) return [];
        const rest = query.filter((term) => !typed.includes(term));
        return group.filter((other) => other !== phrase).map((other) => [...other, ...rest]);
      }),
    );
    queries = [...queries, ...swapped].slice(0, MAX_REWORDINGS + 1);
  }
  return queries.slice(1);
}

/** One letter added, dropped or changed, or two swapped. */
function isOneSlipAway(a: string, b: string): boolean {
  if (a.length < 4 || b.length < 4 || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restAgrees = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return swapped || restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1);
}

function scoreProducts(index: WordIndex, likenessTo: (word: string) => number): Map<number, number> {
  const scores = new Map<number, number>();
  for (const [word, products] of index) {
    const factor = likenessTo(word);
    if (factor === 0) continue;
    for (const [id, weight] of products) scores.set(id, Math.max(factor * weight, scores.get(id) ?? 0));
  }
  return scores;
}

/**
 * The rank of each product found, by id. A product is a real match when it has every word of the query.
 * One that has only some of them, or a word one slip away, ranks at or below the threshold. So does one
 * that has them only in its category or description, when another has them in its name.
 */
function rankProducts(index: WordIndex, terms: string[], compare: typeof likeness): Map<number, number> {
  const found = new Map<
    number,
    { score: number; matchedTerms: number; hasWord: boolean; isNamed: boolean }
  >();
  for (const term of terms) {
    const matches = scoreProducts(index, (word) => compare(term, word));
    const isKnown = matches.size > 0;
    const scores = isKnown ? matches : scoreProducts(index, (word) => Number(isOneSlipAway(term, word)));
    for (const [id, score] of scores) {
      const entry = found.get(id) ?? { score: 0, matchedTerms: 0, hasWord: false, isNamed: false };
      entry.score += score / terms.length;
      entry.isNamed ||= score > WEIGHT.category;
      entry.matchedTerms += Number(isKnown);
      // Sharing only "1" or "kg" with the query does not make a product interesting.
      entry.hasWord ||= /^\p{L}{3}/u.test(term);
      found.set(id, entry);
    }
  }

  const ranks = new Map<number, number>();
  const isAnyNamed = [...found.values()].some(
    (entry) => entry.isNamed && entry.matchedTerms === terms.length,
  );
  for (const [id, { score, matchedTerms, hasWord, isNamed }] of found) {
    const isExact = matchedTerms === terms.length && (isNamed || !isAnyNamed);
    if (!isExact && !hasWord) continue;
    ranks.set(id, Number((isExact ? score : score * EXACT_MATCH_THRESHOLD).toPrecision(3)));
  }
  return ranks;
}

/** The ranks of the query as typed, and of the real matches for its synonyms. */
export function search(index: SearchIndex, query: string): Map<number, number> {
  const terms = termsOf(query);
  const ranks = rankProducts(index.words, terms, likeness);
  // Whole words only: "repollo" must not find "colcha" by way of "col".
  const others = rewordings(index, terms)
    .flatMap((reworded) => [...rankProducts(index.words, reworded, wholeWordLikeness)])
    .filter(([, rank]) => rank > EXACT_MATCH_THRESHOLD);
  const isAnyNamed = [...ranks, ...others].some(([, rank]) => rank > WEIGHT.category);
  for (const [id, rank] of others) {
    const factor = isAnyNamed && rank <= WEIGHT.category ? EXACT_MATCH_THRESHOLD : SYNONYM_FACTOR;
    ranks.set(id, Math.max(ranks.get(id) ?? 0, Number((rank * factor).toPrecision(3))));
  }
  return ranks;
}
