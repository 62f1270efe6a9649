import { isEverydayGood } from "../search/goods.ts";
import { soundOf, stemOf } from "../search/word-forms.ts";
import { MAX_STOCK } from "../store/limits.ts";
import { isMeasure, LINKS, NUMBERS, PORTION_UNITS, type Size, UNITS } from "./vocabulary.ts";

/** An amount, and the position of the first word after it. */
export interface Reading extends Size {
  end: number;
}

export function numberOf(word = ""): number | undefined {
  const [, over, under] = /^(\d{1,2})\/([1-9]\d?)$/.exec(word) ?? [];
  if (over) return Number(over) / Number(under);
  if (/^[1-9]\d?[.,]000$/.test(word)) return Number.parseInt(word, 10) * 1000;
  return /^\d+([.,]\d+)?$/.test(word)
    ? Math.min(Number(word.replace(",", ".")), MAX_STOCK)
    : NUMBERS.get(word);
}

/** "y media", "and a half". */
function readFraction(words: string[], at: number): { value: number; end: number } | undefined {
  if (words[at] !== "y" && words[at] !== "and") return undefined;
  const position = at + (numberOf(words[at + 1]) === 1 ? 2 : 1);
  const value = numberOf(words[position]);
  return value && value < 1 ? { value, end: position + 1 } : undefined;
}

function readNumber(words: string[], at: number): { value: number; end: number } | undefined {
  const value = numberOf(words[at]);
  if (value === undefined) return undefined;
  const [second = "", third] = words.slice(at + 1, at + 3);
  const next = numberOf(second);
  // "1 ½" is a sum, and "tres cuartos" a product.
  if (next && next < 1) return { value: /^\p{L}/u.test(second) ? value * next : value + next, end: at + 2 };
  if (value < 1 && /^an?$/.test(second)) return { value, end: at + 2 };
  const ones = second === "y" && value >= 30 ? numberOf(third) : undefined;
  if (ones) return { value: value + ones, end: at + 3 };
  const fraction = readFraction(words, at + 1);
  return { value: value + (fraction?.value ?? 0), end: fraction?.end ?? at + 1 };
}

const UNITS_BY_SOUND = new Map(
  [...UNITS].filter(([word]) => word.length > 3).map(([word, unit]) => [soundOf(word), unit]),
);

/** After a number and before "de" or the end, a word that sounds like a unit is one: "5 livras de arroz". */
function misspeltUnit(words: string[], at: number): Size | undefined {
  const [word = "", next] = [words[at], words[at + 1]];
  const isPlaced = next === undefined ? at > 1 : LINKS.has(next);
  return word.length > 3 && isPlaced && !isEverydayGood(stemOf(word))
    ? UNITS_BY_SOUND.get(soundOf(word))
    : undefined;
}

/** The amount that starts at a word. A unit with no number, as in "libra y media", counts as one. */
export function readAmountAt(words: string[], at: number): Reading | undefined {
  const number = readNumber(words, at);
  let end = number?.end ?? at;
  const count = number?.value ?? 1;
  // "Un cuarto de libra".
  if (count < 1 && LINKS.has(words[end] ?? "") && UNITS.has(words[end + 1] ?? "")) end++;
  const unit = UNITS.get(words[end] ?? "") ?? (number && misspeltUnit(words, end));
  const isPortion = PORTION_UNITS.has(words[end] ?? "") && LINKS.has(words[end + 1] ?? "de");
  if (number && isPortion) return { value: count, unit: "portion", end: end + 1 };
  if (!unit) return number && { ...number, unit: "count" };
  const fraction = readFraction(words, end + 1);
  const value = (count + (fraction?.value ?? 0)) * unit.value;
  end = fraction?.end ?? end + 1;
  // "Un par de libras", "una docena de latas".
  const inner = unit.value > 1 && !isMeasure(unit) ? end + Number(LINKS.has(words[end] ?? "")) : -1;
  const measure = UNITS.get(words[inner] ?? "");
  if (measure) return { ...measure, value: value * measure.value, end: inner + 1 };
  return { ...unit, value, end };
}
