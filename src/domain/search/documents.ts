import { fold } from "../text.ts";
import { STOP_WORDS } from "./lexicon.ts";
import { BREAK, lettersOf, readTokens } from "./tokens.ts";
import { WEIGHT, weighCategory, weighName } from "./weights.ts";

export interface SearchDocument {
  id: number;
  /** The Spanish name, then the English one. */
  names: string[];
  category: string;
  description: string;
  sku?: string;
  isSoldOut?: boolean;
}

/** Calls back with each use of a word, and gives what else is searched. */
export type DocumentReader = (
  document: SearchDocument,
  visit: (word: string, weight: number) => void,
) => { sizes: Set<string>; skus: string[]; nameLength: number };

export const compactSku = (text: string): string => fold(text).replace(/ /g, "");

export const isMeaningful = (word: string): boolean => word !== BREAK && !STOP_WORDS.has(word);

/** A catalogue says the same few thousand things over and over, so each is taken apart once. */
function remembering<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}

export function createReader(): DocumentReader {
  const wordsIn = remembering((token) => lettersOf(token).filter(isMeaningful));
  const categoryWords = remembering(weighCategory);
  return ({ names, category, description, sku }, visit) => {
    let nameLength = 0;
    const allSizes = new Set<string>();
    names.forEach((name, position) => {
      if (!name || (position > 0 && name === names[0])) return;
      const { words, sizes } = readTokens(name);
      const weights = weighName(words, position === 1);
      words.forEach((word, at) => {
        if (word !== BREAK) visit(word, weights[at] ?? 0);
      });
      for (const size of sizes) allSizes.add(size);
      nameLength ||= words.filter(isMeaningful).length;
    });
    for (const [word, weight] of categoryWords(category)) visit(word, weight);
    for (const token of description.split(" "))
      for (const word of wordsIn(token)) visit(word, WEIGHT.description);
    return { sizes: allSizes, skus: sku ? [compactSku(sku)] : [], nameLength };
  };
}
