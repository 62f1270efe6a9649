import { type Amount, amountAmong, combine, doubted, type Found } from "./amounts.ts";
import { spelledInFull, withoutAsides } from "./asides.ts";
import { COUNTED_AS_SOLD, impliedForm, isGoods, isSmall } from "./goods.ts";
import { numberOf } from "./numbers.ts";
import { COURTESIES, isMeasure, LINKS, NEGATIONS, NUMBERED, RATINGS, UNITS, VAGUE } from "./vocabulary.ts";
import { plainWord, tokensOf, wordsOf } from "./words.ts";

export interface Wish {
  /** What to search for. Empty when the text names nothing. */
  query: string;
  amount?: Amount;
  /** The query with a word that went without saying, to be tried first: "jugo de piña" for "y 2 de piña". */
  fullQuery?: string;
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
    // Unaccented, "papá" is a potato.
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

/** Puts shorthand into words: "2-3", "10#" for pounds, "six pack", "d", "xq". */
function spelledOut(text: string): string {
  return spelledInFull(text)
    .replace(/(\d)\s?[-–]\s?(?=\d)/g, "$1 o ")
    .replace(/(\d) ?#(?! ?\d)/g, "$1 lb ")
    .replace(/\bsix[ -]?packs?\b/gi, "pack of 6")
    .replace(/\b(6|12|18|24)(?:-packs?| ?pack)\b/gi, "pack of $1");
}

function countedBy(noun = ""): Amount["counts"] {
  return COUNTED_AS_SOLD.has(noun) ? "packs" : isSmall(noun) ? "small" : undefined;
}

/** Who asks is no part of the item: "tu tía Cuca quiere una mantequilla". */
function withoutAsker(text: string): string {
  const [asker = ""] =
    /^\D{1,60}?\b(?:quieren?|necesitan?|pide|pidi[oó]|mandes|compres|wants|needs) /i.exec(text) ?? [];
  const isItem = wordsOf(asker).some((word) => isGoods(word) || NEGATIONS.has(word));
  return isItem ? text : text.slice(asker.length);
}

/** Takes one item apart: "2 lb de arroz", "arroz x2", "un pomo de aceite de 1 litro". */
export function readWish(text: string): Wish {
  const { rest, isByPrice } = withoutAsides(spelledOut(text));
  const tokens = withoutCourtesies(tokensOf(withoutAsker(rest)));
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
  const amount = read && { ...read, isRange: range >= 0, counts: countedBy(nameWords[0]) };
  // "Latas de atún" are more than one.
  const isUncounted = found.length === 1 && UNITS.has(words[0] ?? "") && /s$/.test(words[0] ?? "");
  const isUnclear = hasUnreadAmount(nameWords) || isUncounted || (isByPrice && !amount);
  const query = name.filter((token) => !VAGUE.has(plainWord(token))).join(" ");
  return {
    query,
    fullQuery:
      amount &&
      impliedForm(nameWords.join(" "), amount.container === "can" ? amount : (amount.each ?? amount)),
    amount: isUnclear ? doubted(amount, "unclear") : amount,
  };
}
