import { MAX_STOCK } from "../limits.ts";
import { isEverydayGood } from "../search/goods.ts";
import { soundOf, stemOf } from "../search/word-forms.ts";
import { fold } from "../text.ts";
import { withoutAsides } from "./asides.ts";
import {
  COURTESIES,
  isMeasure,
  LINKS,
  NUMBERED,
  NUMBERS,
  RATINGS,
  type Size,
  UNITS,
  VAGUE,
} from "./vocabulary.ts";

/** Why the amount may not be the one meant: a number was left unread, or it may be the line's number. */
export type Doubt = "unclear" | "numbering";

export interface Amount extends Size {
  /** "2 pomos de 1 litro" is 2 packs, each of 1,000 ml. */
  each?: Size;
  /** No word ties `each` to the count, so it may be the whole: "12 papas, 5 lb". */
  mayBeWhole?: boolean;
  /** It is a bare number after the name, where a price may stand too. */
  mayBePrice?: boolean;
  /** It was written as "2 o 3" or "10-12", and this is the lower one. */
  isRange?: boolean;
  doubt?: Doubt;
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

export function tokensOf(text: string): string[] {
  // "1.500 g" has no decimals.
  return text.replace(/\b([1-9])[.,](\d{3})(?= ?(?:g|grs?|gramos|ml)\b)/gi, "$1$2").match(TOKEN) ?? [];
}

export function plainWord(token: string): string {
  return token === "×" ? "x" : /^\p{L}/u.test(token) ? fold(token) : token;
}

export const wordsOf = (text: string): string[] => tokensOf(text).map(plainWord);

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

/** An amount, and how it stands among the words. */
interface Found extends Reading {
  /** It follows "de" or "x". */
  isTied: boolean;
  mayBePrice?: boolean;
}

/** Further in, a bare number may be part of the name: "bombillo 12 W", "culeros talla 3". */
function amountAmong(words: string[], at: number, isFirst: boolean, hasCount: boolean): Found | undefined {
  const before = words[at - 1] ?? "";
  const isTimes = words[at] === "x";
  const start = at + Number(isTimes);
  if (!(isFirst && !isTimes) && numberOf(words[start]) === undefined) return undefined;
  const reading = readAmountAt(words, start);
  if (!reading) return undefined;
  const found = { ...reading, isTied: isTimes || before === "x" || LINKS.has(before) };
  if (reading.unit !== "count" || isTimes) return found;
  const next = words[reading.end] ?? "";
  if (RATINGS.has(next) || NUMBERED.has(before)) return undefined;
  if (next === "x") return { ...found, end: reading.end + 1 };
  if (isFirst) return found;
  if (hasCount || /^an?$/.test(words[at] ?? "")) return undefined;
  // "Café 4 de 250 g".
  const size = LINKS.has(next) ? readAmountAt(words, reading.end + 1) : undefined;
  if (size && size.unit !== "count") return found;
  return next === "" ? { ...found, mayBePrice: true } : undefined;
}

const sizeOf = ({ value, unit, container }: Size): Size => ({ value, unit, container });

function combine([first, second, ...others]: Found[]): Amount | undefined {
  if (!first) return undefined;
  // "Aceite de 5 litros" is one, of that size.
  if (!second && first.isTied && isMeasure(first)) return { value: 1, unit: "count", each: sizeOf(first) };
  if (!second) return { ...sizeOf(first), mayBePrice: first.mayBePrice };
  const isSecondCount = isMeasure(first)
    ? !isMeasure(second)
    : first.unit === "piece" && (second.unit === "pack" || (second.unit === "count" && second.isTied));
  const [count, each] = isSecondCount ? [second, first] : [first, second];
  const isTied = first.isTied || second.isTied;
  const isPair = !isMeasure(count) && (isMeasure(each) || each.unit === "piece" || each.isTied);
  const amount: Amount = { ...sizeOf(count), mayBePrice: count.mayBePrice };
  if (!isPair || others.length > 0) return { ...amount, doubt: "unclear" };
  return {
    ...amount,
    each: isMeasure(each) ? sizeOf(each) : { value: each.value, unit: "piece" },
    mayBeWhole: !isTied,
  };
}

/** With no amount, one pack is the least that can be meant. */
export function doubted(amount: Amount | undefined, doubt: Doubt): Amount {
  return { value: 1, unit: "pack", ...amount, doubt };
}

/** "6 cervezas de lata" are 6 cans. A "crema de manos" comes in no hand. */
function inNamedContainer(amount: Amount | undefined, name: string[]): Amount | undefined {
  if (amount && amount.unit !== "count") return amount;
  const container = name
    .slice(1)
    .map((word) => UNITS.get(word)?.container)
    .find((kind) => kind && ["bottle", "can", "box", "sack", "bale"].includes(kind));
  return container ? { value: 1, ...amount, unit: "pack", container } : amount;
}

/** Whether the name still holds something that tells how many. */
function hasUnreadAmount(name: string[]): boolean {
  return name.some((word, at) => {
    const unit = UNITS.get(word);
    if (VAGUE.has(word) || (unit && unit.value > 1 && word.length > 1)) return true;
    const isNumber = numberOf(word) !== undefined && !/^(an?|medi[ao])$/.test(word);
    return isNumber && !NUMBERED.has(name[at - 1] ?? "") && !RATINGS.has(name[at + 1] ?? "");
  });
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
      /^(o|u|or|a|to|y)$/.test(words[at + 1] ?? "") &&
      (words[at + 1] !== "y" || words[at - 1] === "entre") &&
      (numberOf(word) ?? Infinity) < (numberOf(words[at + 2]) ?? 0) &&
      !NUMBERED.has(words[at - 1] ?? ""),
  );
}

/** Puts shorthand into words: "2-3", "10#" for pounds, "six pack". */
function spelledOut(text: string): string {
  return text
    .replace(/(\d)\s?[-–]\s?(?=\d)/g, "$1 o ")
    .replace(/(\d) ?#(?! ?\d)/g, "$1 lb ")
    .replace(/\bsix[ -]?packs?\b/gi, "pack of 6")
    .replace(/\b(6|12|18|24)(?:-packs?| ?pack)\b/gi, "pack of $1");
}

/** Takes one item apart: "2 lb de arroz", "arroz x2", "un pomo de aceite de 1 litro". */
export function readWish(text: string): Wish {
  const { rest, isByPrice } = withoutAsides(spelledOut(text));
  const tokens = withoutCourtesies(tokensOf(rest));
  const range = rangeAt(tokens.map(plainWord));
  if (range >= 0) {
    tokens.splice(range + 1, 2);
    if (/^(de|entre)$/i.test(tokens[range - 1] ?? "")) tokens.splice(range - 1, 1);
  }
  const words = tokens.map(plainWord);
  const found: Found[] = [];
  const name: string[] = [];
  const isLink = (token = ""): boolean => LINKS.has(plainWord(token));
  for (let at = 0; at < words.length; ) {
    const isFirst = name.length === 0 && (found.length === 0 || numberOf(words[at]) !== undefined);
    const hasCount = found.some((reading) => !isMeasure(reading));
    const reading = amountAmong(words, at, isFirst, hasCount);
    if (reading) {
      found.push(reading);
      if (isLink(name[name.length - 1])) name.pop();
    } else if (name.length > 0 || !(isLink(tokens[at]) || words[at] === "mas")) name.push(tokens[at] ?? "");
    at = reading?.end ?? at + 1;
  }
  const nameWords = name.map(plainWord);
  const read = inNamedContainer(combine(found), nameWords);
  const amount = read && { ...read, isRange: range >= 0 };
  // "Latas de atún" are more than one.
  const isUncounted = found.length === 1 && UNITS.has(words[0] ?? "") && /s$/.test(words[0] ?? "");
  const isUnclear = hasUnreadAmount(nameWords) || isUncounted || (isByPrice && !amount);
  return {
    query: name.filter((token) => !VAGUE.has(plainWord(token))).join(" "),
    amount: isUnclear ? doubted(amount, "unclear") : amount,
  };
}
