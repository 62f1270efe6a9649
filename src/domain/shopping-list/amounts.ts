import { MAX_STOCK } from "../limits.ts";
import { fold } from "../text.ts";
import { COURTESIES, LINKS, NUMBERED, NUMBERS, SINGLES, type Size, UNITS } from "./vocabulary.ts";

export interface Amount extends Size {
  /** "2 pomos de 1 litro" is 2 packs, each of 1,000 ml. */
  each?: Size;
  /** It was written as "2 o 3" or "10-12", and this is the lower one. */
  isRange?: boolean;
  /** It counts cans or bottles, of which a pack may hold several. */
  isSingles?: boolean;
}

export interface Wish {
  /** What to search for. Empty when the text names nothing. */
  query: string;
  amount?: Amount;
}

/** An amount, and the position of the first word after it. */
interface Reading extends Size {
  end: number;
}

const TOKEN = /\$\s?\d+(?:[.,]\d+)?|\d+\/\d+|\d+(?:[.,]\d+)?(?:\s?%)?|[½¼¾×]|\p{L}[\p{L}\p{M}]*/gu;
/** Below this, "x2" counts packs, whatever each pack holds. */
export const FEW = 6;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function plainWord(token: string): string {
  return token === "×" ? "x" : /^\p{L}/u.test(token) ? fold(token) : token;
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

/** The amount that starts at a word. A unit with no number, as in "libra y media", counts as one. */
export function readAmountAt(words: string[], at: number): Reading | undefined {
  const number = readNumber(words, at);
  let end = number?.end ?? at;
  const count = number?.value ?? 1;
  // "Un cuarto de libra".
  if (count < 1 && LINKS.has(words[end] ?? "") && UNITS.has(words[end + 1] ?? "")) end++;
  const unit = UNITS.get(words[end] ?? "");
  if (!unit) return number && { ...number, unit: "count" };
  const fraction = readFraction(words, end + 1);
  const value = (count + (fraction?.value ?? 0)) * unit.value;
  end = fraction?.end ?? end + 1;
  // "Un par de libras".
  const inner = unit.unit === "count" ? end + Number(LINKS.has(words[end] ?? "")) : -1;
  const measure = UNITS.get(words[inner] ?? "");
  if (measure) return { value: value * measure.value, unit: measure.unit, end: inner + 1 };
  return { value, unit: unit.unit, end };
}

/** Further in, a bare number may be part of the name: "bombillo 12 W", "culeros talla 3". */
function amountAmong(words: string[], at: number, isFirst: boolean, hasCount: boolean): Reading | undefined {
  const isTimes = words[at] === "x";
  const start = at + Number(isTimes);
  if (!(isFirst && !isTimes) && numberOf(words[start]) === undefined) return undefined;
  const reading = readAmountAt(words, start);
  if (reading?.unit !== "count") return reading;
  if (isTimes || words[reading.end] === "x") {
    const end = reading.end + Number(words[reading.end] === "x");
    return { value: reading.value, unit: reading.value < FEW ? "pack" : "count", end };
  }
  const isLast = reading.end === words.length && !NUMBERED.has(words[at - 1] ?? "") && words[at] !== "a";
  return isFirst || (isLast && !hasCount) ? reading : undefined;
}

const isMeasure = ({ unit }: Size): boolean => unit === "g" || unit === "ml";

function combine(readings: Size[]): Amount | undefined {
  const [first, second] = readings;
  if (!first || !second) return first;
  const isSecondCount = isMeasure(first)
    ? !isMeasure(second)
    : first.unit !== "pack" && second.unit === "pack";
  const [count, each] = isSecondCount ? [second, first] : [first, second];
  if (isMeasure(count) || each.unit === "pack") return count;
  return { ...count, each: each.unit === "count" ? { ...each, unit: "piece" } : each };
}

function withoutCourtesies(tokens: string[]): string[] {
  const words = tokens.map(plainWord);
  const isCourtesy = (at: number): boolean =>
    COURTESIES.has(words[at] ?? "") ||
    // Without its accent it is a potato.
    /^pap[áà]$/i.test(tokens[at]?.normalize() ?? "") ||
    (words[at] === "un" && /^(poco|beso|abrazo)$/.test(words[at + 1] ?? ""));
  let [start, end] = [0, words.length];
  while (start < end && isCourtesy(start)) start++;
  while (end > start && isCourtesy(end - 1)) end--;
  return tokens.slice(start, end);
}

/** Where "2 o 3" starts, or -1. */
function rangeAt(words: string[]): number {
  return words.findIndex(
    (word, at) =>
      /^or?$/.test(words[at + 1] ?? "") &&
      (numberOf(word) ?? Infinity) < (numberOf(words[at + 2]) ?? 0) &&
      !NUMBERED.has(words[at - 1] ?? ""),
  );
}

/** Takes one item apart: "2 lb de arroz", "arroz x2", "un pomo de aceite de 1 litro". */
export function readWish(text: string): Wish {
  const tokens = withoutCourtesies(tokensOf(text.replace(/(\d)[-–](?=\d)/g, "$1 o ")));
  const range = rangeAt(tokens.map(plainWord));
  if (range >= 0) tokens.splice(range + 1, 2);
  const words = tokens.map(plainWord);
  const readings: Size[] = [];
  const name: string[] = [];
  const isLink = (token = ""): boolean => LINKS.has(plainWord(token));
  for (let at = 0; at < words.length; ) {
    const isFirst = name.length === 0 && (readings.length === 0 || numberOf(words[at]) !== undefined);
    const hasCount = readings.some((reading) => !isMeasure(reading));
    const reading = readings.length < 2 ? amountAmong(words, at, isFirst, hasCount) : undefined;
    if (reading) {
      readings.push({ value: reading.value, unit: reading.unit });
      if (isLink(name[name.length - 1])) name.pop();
    } else if (name.length > 0 || !isLink(tokens[at])) name.push(tokens[at] ?? "");
    at = reading?.end ?? at + 1;
  }
  const amount = combine(readings);
  const isSingles = words.some((word) => SINGLES.has(word));
  return { query: name.join(" "), amount: amount && { ...amount, isRange: range >= 0, isSingles } };
}
