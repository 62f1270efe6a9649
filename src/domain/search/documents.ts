import { joinedWordsOf } from "../text/joining-marks.ts";
import { fold } from "../text/text.ts";
import { broaderWordFor } from "./broader-words.ts";
import type { PartStems } from "./combos.ts";
import { weightInCombo } from "./combos.ts";
import type { Kin } from "./kin.ts";
import { FRESH_AISLES, PACKS, SIZE_WORDS, STOP_WORDS } from "./lexicon.ts";
import { isUsualForm, type SpecialForm, specialFormOfCategory, specialFormsOfName } from "./special-forms.ts";
import { BREAK, lettersOf, readTokens } from "./tokens.ts";
import { WEIGHT, weighCategory, weighName } from "./weights.ts";
import { stemOf } from "./word-forms.ts";

export interface SearchDocument {
  id: number;
  /** The Spanish name, then the English one. */
  names: string[];
  /** Likewise, in one text. */
  category: string;
  description: string;
  sku?: string;
  isSoldOut?: boolean;
  family?: string;
  /** The values of a variant's options. */
  options?: string[];
  /** The names of each of a combo's parts. */
  parts?: string[][];
}

/** What a product's name and category say of how plain it is. */
export interface Traits {
  /** In words, without its size and packaging. */
  nameLength: number;
  /** The category is named for the product, or is the fresh produce. */
  isAtHome: boolean;
  isUsualForm: boolean;
  specialForms: SpecialForm[];
}

/** Calls back with each use of a word, and gives what else is searched. */
export type DocumentReader = (
  document: SearchDocument,
  visit: (word: string, weight: number) => void,
) => { sizes: Set<string>; skus: string[]; traits: Traits; kin: Kin<string>; parts?: PartStems[] };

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

const joinedIn = (text: string): string[] => joinedWordsOf(text).map(fold);

function readCategory(category: string) {
  const words = weighCategory(category);
  const stems = new Set(words.map(([word]) => stemOf(word)));
  const specialForm = specialFormOfCategory(category);
  const isFresh =
    !specialForm && FRESH_AISLES.has(stemOf(words.find(([word]) => word !== "fresh")?.[0] ?? ""));
  for (const word of joinedIn(category)) words.push([word, WEIGHT.category]);
  return { words, stems, specialForm, isFresh };
}

function readName(name: string, isTranslation: boolean) {
  const { words, sizes } = readTokens(name);
  return { words, sizes, ...weighName(words, isTranslation) };
}

type Name = ReturnType<typeof readName>;
type Visit = Parameters<DocumentReader>[1];

/** Visits a Spanish name and its English one, and gives them in that order. */
function readNames([spanish = "", english]: string[], visit: Visit): [Name, ...Name[]] {
  const main = readName(spanish, false);
  const names: [Name, ...Name[]] = english && english !== spanish ? [main, readName(english, true)] : [main];
  for (const { words, weights } of names)
    words.forEach((word, at) => {
      if (word !== BREAK) visit(word, weights[at] ?? 0);
    });
  const broaderWord = broaderWordFor(main);
  if (broaderWord) visit(broaderWord, WEIGHT.nounAfterBrand);
  for (const word of [...joinedIn(spanish), ...joinedIn(english ?? "")]) visit(word, WEIGHT.name);
  return names;
}

function readPart(names: string[], visit: Visit): PartStems {
  const stems: PartStems = { nouns: [], others: [] };
  readNames(names, (word, weight) => {
    if (!isMeaningful(word)) return;
    visit(word, weightInCombo(weight));
    (weight >= WEIGHT.nounAfterBrand ? stems.nouns : stems.others).push(stemOf(word));
  });
  return stems;
}

/** Gives the sizes that the options name. */
function readVariant({ family, options = [] }: SearchDocument, visit: Visit): string[] {
  if (family) readNames([family], visit);
  return options.flatMap((value) => {
    const { words, sizes } = readTokens(value);
    for (const word of words.filter(isMeaningful)) visit(word, WEIGHT.contents);
    return sizes;
  });
}

function describe(
  name: Name,
  category: ReturnType<typeof readCategory>,
  categoryName: string,
): { traits: Traits; kin: Kin<string> } {
  const { words, stems, noun } = name;
  const nounStem = stems[noun] ?? "";
  const others = stems.filter(
    (stem, at) => at !== noun && isMeaningful(words[at] ?? "") && !PACKS.has(stem) && !SIZE_WORDS.has(stem),
  );
  const isNamed = category.stems.has(nounStem);
  const specialForms = specialFormsOfName(words, name);
  const { specialForm } = category;
  if (specialForm && !isNamed && specialForms.every(({ stem }) => stem !== specialForm.stem))
    specialForms.push(specialForm);
  const variety = name.isEnglish
    ? stems[noun - 1]
    : stems.find((stem, at) => at > noun && others.includes(stem));
  return {
    traits: {
      nameLength: others.length + 1,
      isAtHome: isNamed || category.isFresh,
      isUsualForm: isUsualForm(name),
      specialForms,
    },
    kin: { noun: nounStem, category: categoryName, variety: variety ?? "" },
  };
}

export function createReader(): DocumentReader {
  const wordsIn = remembering((token) => [...lettersOf(token).filter(isMeaningful), ...joinedIn(token)]);
  const categoryOf = remembering(readCategory);
  return (document, visit) => {
    const { names, category, description, sku, parts } = document;
    const [main, english] = readNames(names, visit);
    for (const [word, weight] of categoryOf(category).words) visit(word, weight);
    for (const token of description.split(" "))
      for (const word of wordsIn(token)) visit(word, WEIGHT.description);
    return {
      sizes: new Set(main.sizes.concat(english?.sizes ?? [], readVariant(document, visit))),
      parts: parts?.length ? parts.map((part) => readPart(part, visit)) : undefined,
      skus: sku ? [compactSku(sku)] : [],
      ...describe(main, categoryOf(category), category),
    };
  };
}
