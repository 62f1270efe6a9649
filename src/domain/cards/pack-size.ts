import { contentsOf } from "../shopping-list/contents.ts";
import { PORTIONS } from "../shopping-list/goods.ts";
import { numberOf } from "../shopping-list/numbers.ts";
import { isMeasure, POUND, set, UNITS } from "../shopping-list/vocabulary.ts";
import { wordsOf } from "../shopping-list/words.ts";
import { isSoldByMeasure } from "./measured-goods.ts";

/** Stricter than the pasted list's reading of a name, since nobody checks this one: in doubt there is no size. */

export interface PackSize {
  amount: number;
  per: "kg" | "lb" | "l";
}

/** In grams or millilitres. Outside these, a figure is likelier a dose or a slip of the decimal mark. */
const PLAUSIBLE = { min: 5, max: 250_000 };
/** Up to this, the size of a "caja de atún" may be each tin's. */
const SMALL_FOR_A_CASE = 2000;

/** Before a measure, these tell what the product makes, holds or nearly weighs. */
const NOT_ITS_SIZE = set("para rinde rinden hace hasta por cada entre unos unas capacidad for makes about");
/** The pack holds more than the measure says, or other things, or the measure is a guess. */
const UNSURE = set(
  "gratis regalo obsequio combo modulo kit lote duo trio doble bipack tripack multipack aprox aproximadamente approx",
);
/** Their litres are what they make. */
const DRY = set("polvo instantaneo instantanea sobre sobres paquetico paqueticos");
/** An ounce may be a fluid one. */
const OUNCES = /^(oz|onza|ounce)/;

const isNumber = (word: string): boolean =>
  /^\d[^%]*$/.test(word) || (numberOf(word) !== undefined && !/^(an?|una?)$/.test(word));

function isMeasureWord(word = ""): boolean {
  const unit = UNITS.get(word);
  return unit !== undefined && isMeasure(unit);
}

/** A drained weight is said beside the pack's, and is passed over. */
function withoutDrained(words: string[]): string[] {
  const at = words.indexOf("escurrido");
  return at > 1 && isMeasureWord(words[at - 1])
    ? words.filter((_, other) => other < at - 2 || other > at)
    : words;
}

/** What the whole pack holds, by its name. */
export function packSizeIn(name: string): PackSize | undefined {
  const { measure, pieces = 1, inner } = contentsOf(name);
  if (!measure || measure.value < PLAUSIBLE.min || measure.value > PLAUSIBLE.max) return undefined;
  const words = withoutDrained(wordsOf(name));
  const [at = 0, ...more] = words.flatMap((word, place) =>
    isMeasureWord(word) && isNumber(words[place - 1] ?? "") ? place : [],
  );
  const unitWord = words[at] ?? "";
  if (at === 0 || more.length > 0 || OUNCES.test(unitWord) || !numberOf(words[at - 1])) return undefined;

  // A number that is neither the measure nor the count may be a count that was not understood.
  const counts = pieces === 1 ? 0 : inner && inner.count !== pieces ? 2 : 1;
  const numbers = words.filter((word, place) => isNumber(word) && !PORTIONS.has(words[place + 1] ?? ""));
  if (numbers.length > 1 + counts) return undefined;
  if (
    NOT_ITS_SIZE.has(words[at - 2] ?? "") ||
    words.some((word) => UNSURE.has(word)) ||
    /\+\s|c\/u/i.test(name)
  )
    return undefined;
  if (measure.unit === "ml" && words.some((word) => DRY.has(word))) return undefined;
  const isCase = UNITS.get(words[0] ?? "")?.container === "box";
  if ((isCase && pieces === 1 && measure.value < SMALL_FOR_A_CASE) || !isSoldByMeasure(name))
    return undefined;

  if (measure.unit === "ml") return { amount: measure.value / 1000, per: "l" };
  const isInPounds = /^(lb|libr|pound|arroba|quintal)/.test(unitWord);
  return isInPounds
    ? { amount: measure.value / POUND, per: "lb" }
    : { amount: measure.value / 1000, per: "kg" };
}
