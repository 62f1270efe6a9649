import { ENGLISH_GOODS, isEverydayGood, SPANISH_GOODS } from "./goods.ts";
import { CUTS, KINDS, PACKS, PREPOSITIONS, SIZE_WORDS, STOP_WORDS } from "./lexicon.ts";
import { BREAK, lettersOf } from "./tokens.ts";
import { stemOf } from "./word-forms.ts";

/** How much a word says about a product, by where it stands. */
export const WEIGHT = {
  noun: 1,
  laterNoun: 0.96,
  /** The brand may be a good that the lexicon lacks. */
  nounAfterBrand: 0.92,
  maybeNoun: 0.8,
  /** The word that a whole category is named for: all that is under "Pescado fresco" is fish. */
  aisle: 0.7,
  name: 0.62,
  contents: 0.5,
  category: 0.3,
  description: 0.1,
};

/** A store in Cuba is asked in Spanish first. */
const ENGLISH_FACTOR = 0.95;

const WRAPPERS = new Set([...PACKS, ...CUTS, ...SIZE_WORDS]);

const isWrapper = (stem = ""): boolean => WRAPPERS.has(stem);
export const isGood = (stem: string): boolean => isEverydayGood(stem) && !isWrapper(stem);
const isLink = (word = ""): boolean => word === BREAK || PREPOSITIONS.has(word);

/** The words that say what the thing is: past "Paquete de 6" or "Alas partidas de", up to a preposition or a size. */
function leadOf(words: string[], stems: string[]): { start: number; end: number } {
  let start = 0;
  let end = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (isLink(word) || STOP_WORDS.has(word)) continue;
    const first = at;
    while (at < words.length && !isLink(words[at])) at++;
    const lead = stems.slice(first, at);
    // What follows the size is seldom the thing itself: "Lomo 300 g aprox."
    if (end > 0 && lead.every((stem) => PACKS.has(stem) || SIZE_WORDS.has(stem)) && at === words.length)
      break;
    [start, end] = [first, at];
    const isWrapped = ["de", "of"].includes(words[end] ?? "")
      ? isWrapper(lead[0]) || isWrapper(lead.at(-1))
      : words[end] === BREAK && lead.every(isWrapper);
    if (!isWrapped || lead.some(isGood)) break;
  }
  return { start, end };
}

export interface WeighedName {
  stems: string[];
  weights: number[];
  /** Where the word for the thing itself is. */
  noun: number;
  isEnglish: boolean;
}

/** A name's noun comes first in Spanish, after any brand, pack or cut, and last in English. */
export function weighName(words: string[], isTranslation: boolean): WeighedName {
  const stems = words.map(stemOf);
  const { start, end } = leadOf(words, stems);
  const lead = stems.slice(start, end);
  const isEnglish =
    isTranslation ||
    (!lead.some((stem) => SPANISH_GOODS.has(stem) && !ENGLISH_GOODS.has(stem)) &&
      lead.some((stem) => ENGLISH_GOODS.has(stem) && !SPANISH_GOODS.has(stem)));
  const good = lead.findIndex((stem) => SPANISH_GOODS.has(stem) && !isWrapper(stem));
  let noun = start + Math.max(0, good < 0 ? lead.findIndex((stem) => !isWrapper(stem)) : good);
  if (isEnglish) for (noun = end - 1; noun > start && isWrapper(stems[noun]); ) noun--;

  const weights = stems.map((stem, at) => {
    if (at >= end) return WEIGHT.contents;
    if (at < start) return at === 0 || isWrapper(stem) ? WEIGHT.laterNoun : WEIGHT.name;
    if (isEnglish) {
      // A frying pan is not bread.
      if (SPANISH_GOODS.has(stem) && !ENGLISH_GOODS.has(stem)) return WEIGHT.description;
      return (at >= noun ? WEIGHT.noun : WEIGHT.name) * ENGLISH_FACTOR;
    }
    if (at === 0) return WEIGHT.noun;
    if (at === noun && !isWrapper(stems[0])) return WEIGHT.nounAfterBrand;
    if (at === start || at === noun) return WEIGHT.laterNoun;
    if (at > noun && PACKS.has(stem)) return WEIGHT.contents;
    return good < 0 || at < noun ? WEIGHT.maybeNoun : WEIGHT.name;
  });
  return { stems, weights, noun, isEnglish };
}

/** People type the thing first, or last in English. */
export function nounOfQuery(words: string[]): number {
  const last = stemOf(words.at(-1) ?? "");
  return ENGLISH_GOODS.has(last) && !SPANISH_GOODS.has(last) ? words.length - 1 : 0;
}

/** Not everything under "Lácteos y huevos" is an egg, so there the word says as little as in a description. */
export function weighCategory(category: string): [word: string, weight: number][] {
  const words = lettersOf(category.replace(/[,&/]/g, " y "));
  return words.map((word, at) => {
    const stem = stemOf(word);
    const isOneOfSeveral = [words[at - 1], words[at + 1]].some((next) => /^(y|e|and)$/.test(next ?? ""));
    if (at === 0 && KINDS.has(stem)) return [word, WEIGHT.maybeNoun];
    if (at === 0 && !isOneOfSeveral) return [word, WEIGHT.aisle];
    const isMisleading = isOneOfSeveral && isEverydayGood(stem) && !KINDS.has(stem);
    return [word, isMisleading ? WEIGHT.description : WEIGHT.category];
  });
}
