import {
  CUTS,
  ENGLISH_GOODS,
  isEverydayGood,
  KINDS,
  PACKS,
  PREPOSITIONS,
  SPANISH_GOODS,
  STOP_WORDS,
} from "./lexicon.ts";
import { BREAK, lettersOf } from "./tokens.ts";
import { stemOf } from "./word-forms.ts";

/** How much a word says about a product, by where it stands. */
export const WEIGHT = {
  noun: 1,
  laterNoun: 0.94,
  maybeNoun: 0.8,
  name: 0.66,
  contents: 0.55,
  category: 0.3,
  description: 0.1,
};

/** A store in Cuba is asked in Spanish first. */
const ENGLISH_FACTOR = 0.95;

const isWrapper = (stem = ""): boolean => PACKS.has(stem) || CUTS.has(stem);

/** The words that say what the thing is: past "Paquete de 6", and up to the next preposition or size. */
function leadOf(words: string[], stems: string[]): { start: number; end: number } {
  const isLink = (word = ""): boolean => word === BREAK || PREPOSITIONS.has(word);
  let start = 0;
  let end = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (isLink(word) || STOP_WORDS.has(word)) continue;
    start = at;
    while (at < words.length && !isLink(words[at])) at++;
    end = at;
    const isWrapped = isWrapper(stems[end - 1]) && [BREAK, "de", "of"].includes(words[end] ?? "");
    if (!isWrapped || stems.slice(start, end - 1).some(isEverydayGood)) break;
  }
  return { start, end };
}

/** The weight of each word of a name. Its noun comes first in Spanish, after any brand, and last in English. */
export function weighName(words: string[], isTranslation: boolean): number[] {
  const stems = words.map(stemOf);
  const { start, end } = leadOf(words, stems);
  const lead = stems.slice(start, end);
  const isEnglish =
    !lead.some((stem) => SPANISH_GOODS.has(stem) && !ENGLISH_GOODS.has(stem) && !isTranslation) &&
    (isTranslation || lead.some((stem) => ENGLISH_GOODS.has(stem) && !SPANISH_GOODS.has(stem)));
  let noun = start + lead.findIndex((stem) => SPANISH_GOODS.has(stem));
  if (isEnglish) for (noun = end - 1; noun > start && isWrapper(stems[noun]); ) noun--;

  return stems.map((stem, at) => {
    if (at >= end) return WEIGHT.contents;
    if (at < start) return WEIGHT.laterNoun;
    if (isEnglish) {
      // A frying pan is not bread.
      if (SPANISH_GOODS.has(stem) && !ENGLISH_GOODS.has(stem)) return WEIGHT.description;
      return (at >= noun ? WEIGHT.noun : WEIGHT.name) * ENGLISH_FACTOR;
    }
    if (at === start) return start === 0 ? WEIGHT.noun : WEIGHT.laterNoun;
    if (at === noun) return WEIGHT.laterNoun;
    return noun < start || at < noun ? WEIGHT.maybeNoun : WEIGHT.name;
  });
}

/** Not everything under "Lácteos y huevos" is an egg, so there the word says as little as in a description. */
export function weighCategory(category: string): [word: string, weight: number][] {
  const words = lettersOf(category.replace(/[,&/]/g, " y "));
  return words.map((word, at) => {
    const isOneOfSeveral = [words[at - 1], words[at + 1]].some((next) => /^(y|e|and)$/.test(next ?? ""));
    const isMisleading = isOneOfSeveral && isEverydayGood(stemOf(word)) && !KINDS.has(stemOf(word));
    return [word, isMisleading ? WEIGHT.description : WEIGHT.category];
  });
}
