import { numberOf, plainWord, readAmountAt, readWish, tokensOf, type Wish } from "./amounts.ts";
import { readChatLine, withoutNumbering } from "./chat.ts";
import { UNITS } from "./vocabulary.ts";

export interface ListItem extends Wish {
  written: string;
}

/** Between them they hold every word of the text, but for the "y" that parts two items. */
export interface ShoppingList {
  items: ListItem[];
  /** Greetings, headings, senders, times, and amounts of nothing. */
  leftOut: string[];
}

/** Whether the store has one product called this, as with "sal y pimienta". */
export type IsOneProduct = (query: string) => boolean;

/** A comma between digits is a decimal one, unless it follows a count such as "x2". */
const SEPARATOR =
  /[;!?•·●▪◦|]|(?<!\d),|,(?!\d)|(?<=[x×]\d{1,3}),|(?<=\p{L})\.+(?=\s|$)|:(?!\d)|(?<!\d):|\s[+/–-]\s|\p{Extended_Pictographic}|\s(?=\d\uFE0F?\u20E3)/gu;
const CONJUNCTION = /(\s(?:y|e|and|&)\s)/i;
const NEXT_NUMBERING = /\s(?=\d{1,3}[.)]\s)/;

const wordsOf = (text: string): string[] => tokensOf(text).map(plainWord);
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
/** Between commas or on a line of its own, an emoji may be an item. */
const LONE_EMOJI =
  /(?<=^|[,;])\s*\p{Extended_Pictographic}(?:\s|\uFE0F|\p{Extended_Pictographic})*(?=[,;]|$)/gu;
const wishOf = (text: string): Wish => readWish(withoutNumbering(text));

/** Each piece keeps the separator that ends it, so that two can be put together again. */
function atSeparators(text: string): string[] {
  const pieces: string[] = [];
  const numberingEnd = text.length - withoutNumbering(text).length;
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(SEPARATOR)) {
    const piece = text.slice(start, index + mark.length);
    const isAbbreviation =
      mark === "." && /^(lbs?|kgs?|grs?|g|lts?|ml|oz|paq|pqte?)$/.test(wordsOf(piece).pop() ?? "");
    if (index < numberingEnd || isAbbreviation) continue;
    pieces.push(piece);
    start = index + mark.length;
  }
  return [...pieces, text.slice(start)].filter(hasWords);
}

/** "Libra y media" is one amount. In "arroz 2 lb y media libra de queso", the half has a unit of its own. */
function continuesAmount(before: string, joint: string, after: string): boolean {
  const [left, right] = [wordsOf(withoutNumbering(before)), wordsOf(after)];
  const words = [...left, ...wordsOf(joint), ...right];
  const last = left.length - 1;
  if ((readAmountAt(words, last)?.end ?? 0) <= left.length + 1) return false;
  const startsAmount = UNITS.has(right.find((word) => numberOf(word) === undefined) ?? "");
  return !startsAmount || wishOf(before).query === "";
}

function atConjunctions(text: string, isOneProduct: IsOneProduct): string[] {
  const [first = "", ...rest] = text.split(CONJUNCTION);
  const pieces = [first];
  for (let at = 0; at < rest.length; at += 2) {
    const [before = "", joint = "", after = ""] = [pieces.pop(), rest[at], rest[at + 1]];
    const whole = before + joint + after;
    const isOne = continuesAmount(before, joint, after) || isOneProduct(wishOf(whole).query);
    pieces.push(...(isOne ? [whole] : [before, after]));
  }
  return pieces.filter(hasWords);
}

/** An amount on its own belongs to the name beside it: "arroz: 2 lb", "2 🍋 limones". */
function withStrayAmounts(pieces: string[]): string[] {
  const joined: string[] = [];
  for (const [at, piece] of pieces.entries()) {
    const before = joined[joined.length - 1];
    const leadsNext =
      at < pieces.length - 1 &&
      /\p{Extended_Pictographic}$/u.test(piece) &&
      /[,;]$/.test(before ?? "") &&
      !wishOf(piece).query;
    const pair = before === undefined || leadsNext ? [] : [wishOf(before), wishOf(piece)];
    const belong =
      pair.some(({ query, amount }) => query && !amount) &&
      pair.some(({ query, amount }) => amount && !query);
    joined.push(belong ? `${joined.pop()?.trim()} ${piece.trim()}` : piece);
  }
  return joined;
}

function tidy(piece: string): string {
  return piece
    .replace(/[*_~`]/g, " ")
    .replace(/^[^\p{L}\p{N}([<#$]+|[^\p{L}\p{N})\]>%]+$/gu, "")
    .replace(/\s+/g, " ");
}

export function readList(text: string, isOneProduct: IsOneProduct = () => false): ShoppingList {
  const list: ShoppingList = { items: [], leftOut: [] };
  for (const line of text.split(/[\n\r\u2028\u2029]+/)) {
    const { message, marks } = readChatLine(line);
    list.leftOut.push(...marks.filter(hasWords).map(tidy));
    list.leftOut.push(...(message.match(LONE_EMOJI) ?? []).map((emoji) => emoji.trim()));
    const entries = withoutNumbering(message) === message ? [message] : message.split(NEXT_NUMBERING);
    for (const entry of entries) {
      const pieces = withStrayAmounts(atSeparators(entry)).flatMap((piece) =>
        atConjunctions(piece, isOneProduct),
      );
      for (const piece of pieces) {
        const wish = wishOf(piece);
        const isHeading = /:[\s*_]*$/.test(piece) && !wish.amount;
        if (wish.query && !isHeading) list.items.push({ written: tidy(piece), ...wish });
        else list.leftOut.push(tidy(piece));
      }
    }
  }
  return list;
}
