import { AFTER_LINK, COMPOUNDS, FACTOR, HARMLESS, IN_CATEGORY, IN_NAME, USUAL } from "./form-words.ts";
import { STOP_WORDS, WITHOUT } from "./lexicon.ts";
import { BREAK, lettersOf } from "./tokens.ts";
import { isGood, type WeighedName } from "./weights.ts";
import { stemOf } from "./word-forms.ts";

/** What sets a product apart from the plain thing of its name. */
export interface SpecialForm {
  stem: string;
  /** What is left of the product's rank, and what is when the shopper wants that word. */
  factor: number;
  factorIfWanted: number;
}

const formOf = (stem: string, factor: number): SpecialForm => ({ stem, factor, factorIfWanted: 1 });

/** "Sin gas" is asked for by its "sin", and is the last thing for whoever wants gas. */
const formsOfLack = (stem: string): SpecialForm[] => [
  formOf(WITHOUT, HARMLESS.has(stem) ? FACTOR.hint : FACTOR.special),
  { stem, factor: 1, factorIfWanted: FACTOR.otherThing },
];

function factorOfWord(noun: string, stem: string, link: string): number {
  if (COMPOUNDS.get(noun)?.has(stem)) return FACTOR.otherThing;
  if (USUAL.get(noun)?.has(stem)) return 1;
  const afterLink = AFTER_LINK.get(link) ?? 1;
  if (afterLink < 1 && HARMLESS.has(stem)) return FACTOR.hint;
  // Two goods make a dish: arroz con leche.
  const asGood = link === "con" || link === "with" ? FACTOR.special : FACTOR.hint;
  return Math.min(IN_NAME.get(stem) ?? 1, afterLink, isGood(stem) ? asGood : 1);
}

export function specialFormsOfName(words: string[], { stems, noun }: WeighedName): SpecialForm[] {
  const forms: SpecialForm[] = [];
  let link = "";
  words.forEach((word, at) => {
    if (word === BREAK) link = "";
    else if (word === WITHOUT || AFTER_LINK.has(word)) link = word;
    else if (!STOP_WORDS.has(word)) {
      const stem = stems[at] ?? "";
      const factor = at === noun ? 1 : factorOfWord(stems[noun] ?? "", stem, at > noun ? link : "");
      if (link === WITHOUT) forms.push(...formsOfLack(stem));
      else if (factor < 1) forms.push(formOf(stem, factor));
      link = "";
    }
  });
  return forms;
}

export function isUsualForm({ stems, noun }: WeighedName): boolean {
  const usual = USUAL.get(stems[noun] ?? "");
  return !!usual && stems.some((stem) => usual.has(stem));
}

/** The strongest only: "Platos preparados" says one thing twice. */
export function specialFormOfCategory(category: string): SpecialForm | undefined {
  return lettersOf(category)
    .map((word) => formOf(stemOf(word), IN_CATEGORY.get(stemOf(word)) ?? 1))
    .filter(({ factor }) => factor < 1)
    .sort((a, b) => a.factor - b.factor)[0];
}
