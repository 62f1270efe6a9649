import type { MerchantText } from "../text/language.ts";
import { fold } from "../text/text.ts";
import { EMBLEM_WORDS, type Emblem } from "./words.ts";

const LONGEST_PHRASE = 3;
/** Further into a name come its flavour and its brand, and not what it is. */
const WORDS_READ = 8;

const emblemByPhrase = new Map(
  Object.entries(EMBLEM_WORDS).flatMap(([emblem, phrases]) =>
    phrases
      .split(/\s+/)
      .flatMap((phrase) => ["", "s", "es"].map((ending) => [phrase + ending, emblem as Emblem] as const)),
  ),
);

const BUTCHER: Emblem[] = ["meat", "poultry", "sausage", "fish", "eggs"];
const STAPLES: Emblem[] = ["pantry", "rice", "beans", "pasta", "oil", "can", "jar", "coffee", "milk"];
const TREATS: Emblem[] = ["bread", "cake", "cookie", "candy", "snack", "icecream"];
const DRINKS: Emblem[] = ["soda", "water", "beer", "wine", "coffee"];
const PRODUCE: Emblem[] = ["fruit", "vegetables", "roots"];
const DAIRY: Emblem[] = ["cheese", "yogurt", "eggs", "icecream"];
const CARE: Emblem[] = ["soap", "lotion", "teeth", "paper", "cleaning"];

/** What else a broad category holds. Outside it a name misleads: "leche corporal" is no milk. */
const ALSO_HOLDS: Partial<Record<Emblem, Emblem[]>> = {
  pantry: [...STAPLES, ...BUTCHER, ...TREATS, ...DAIRY, ...DRINKS],
  beans: STAPLES,
  meat: BUTCHER,
  frozen: [...BUTCHER, "icecream", "meal"],
  milk: DAIRY,
  bread: TREATS,
  candy: TREATS,
  soda: DRINKS,
  vegetables: PRODUCE,
  roots: PRODUCE,
  soap: [...CARE, "makeup", "baby"],
  lotion: ["soap", "teeth"],
  cleaning: ["paper"],
  home: ["appliance", "tools", "cleaning", "paper"],
};

function emblemsInText(text: string): Emblem[] {
  const words = fold(text).split(" ", WORDS_READ);
  const found: Emblem[] = [];
  for (let start = 0, length = 1; start < words.length; start += Math.max(length, 1)) {
    for (length = LONGEST_PHRASE; length > 0; length--) {
      const emblem = emblemByPhrase.get(words.slice(start, start + length).join("_"));
      if (!emblem) continue;
      found.push(emblem);
      break;
    }
  }
  return found;
}

/** The drawings that a name calls for, in the order of its words. The first is a category's own. */
export function emblemsIn({ es, en }: MerchantText): Emblem[] {
  const found = emblemsInText(es);
  return found.length > 0 || !en ? found : emblemsInText(en);
}

/** Its category's drawing, unless its name tells which of that category's goods it is. Undefined for the plain bag. */
export function productEmblem(ofName: Emblem | undefined, ofCategory: readonly Emblem[]): Emblem | undefined {
  const fits = ofCategory.some(
    (emblem) => emblem === ofName || (ofName && ALSO_HOLDS[emblem]?.includes(ofName)),
  );
  return fits ? ofName : (ofCategory[0] ?? ofName);
}
