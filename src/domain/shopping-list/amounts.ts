import { STOP_WORDS } from "../search/lexicon.ts";
import { numberOf, type Reading, readAmountAt } from "./numbers.ts";
import { isMeasure, LINKS, NUMBERED, RATINGS, type Size } from "./vocabulary.ts";

/** Why the amount may not be the one meant: a number was left unread, may be the line's, or was taken back, or the line may be a heading. */
export type Doubt = "unclear" | "numbering" | "corrected" | "heading";

export interface Amount extends Size {
  /** "2 pomos de 1 litro" is 2 packs, each of 1,000 ml. */
  each?: Size;
  /** No word ties `each` to the count, so it may be the whole: "12 papas, 5 lb". */
  mayBeWhole?: boolean;
  /** A bare number after the name, where a price may stand too. */
  mayBePrice?: boolean;
  /** Written as "2 o 3" or "10-12", and read as the lower number. */
  isRange?: boolean;
  doubt?: Doubt;
  /** Another reading: the 5 of "arroz 10 lb, frijoles 5" may be pounds. */
  or?: Amount;
  /** The number that was written, when its unit was not: "y 3 de café" is never more than 3 packs. */
  atMost?: number;
  /** What the shopper's own word says that a bare number counts: "2 puré", "4 quesitos". */
  counts?: "packs" | "small";
}

/** An amount, and how it stands among the words. */
export interface Found extends Reading {
  /** The amount follows "de" or "x". */
  isTied: boolean;
  mayBePrice?: boolean;
}

/** Further in, a bare number may be part of the name: "bombillo 12 W", "culeros talla 3". */
export function amountAmong(
  words: string[],
  at: number,
  isFirst: boolean,
  hasCount: boolean,
): Found | undefined {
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
  // "Aceite para el 15" is a date.
  return next === "" && (!STOP_WORDS.has(before) || found.isTied)
    ? { ...found, mayBePrice: true }
    : undefined;
}

const sizeOf = ({ value, unit, container }: Size): Size => ({ value, unit, container });

export function combine([first, second, ...others]: Found[]): Amount | undefined {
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
