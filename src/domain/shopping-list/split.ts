import { withoutNumbering } from "./numbering.ts";
import { numberOf, readAmountAt } from "./numbers.ts";
import { atTurns } from "./rewording.ts";
import { atRunOns } from "./run-ons.ts";
import { UNITS } from "./vocabulary.ts";
import { readWish, type Wish } from "./wish.ts";
import { wordsOf } from "./words.ts";

/** Whether the store has one product called this, as with "sal y pimienta". */
export type IsOneProduct = (query: string) => boolean;

/** A comma between digits is a decimal one, unless it follows a count such as "x2". */
const SEPARATOR =
  /[;!?•·●▪◦|]|(?<!\d),|,(?!\d)|(?<=[x×]\d{1,3}),|(?<=\p{L})\.+(?=\s|$)|:(?!\d)|(?<!\d):|\s[+/–-]\s|\p{Extended_Pictographic}|\s(?=\d\uFE0F?\u20E3)/gu;
const CONJUNCTION = /(\s(?:y|e|and|&)\s)/i;
/** Where a sentence goes from what there is to what is wanted: "tengo arroz pero necesito sal". */
const TURN =
  /(?<=\S\s)(?=(?:pero|but|as[ií] que) (?:i |we |me |s[ií] )?(?:m[aá]nd|c[oó]mpr|necesit|falta|hace|quiero|no |send|need))/i;
const NEXT_NUMBERING = /\s(?=\d{1,3}[.)]\s)/;

const SHARED_AMOUNT = /\b(de cada|of each)\b/i;
/** What follows these words is wanted only in place of something else. */
const OTHERWISE = /\b(si no(?! (?:te )?es (?:much|molest))|sino|if not|otherwise)\b/i;

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
const wishOf = (text: string): Wish => readWish(withoutNumbering(text));

/** Each piece keeps the separator that ends it, so that two can be put together again. */
function atSeparators(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(SEPARATOR)) {
    const piece = text.slice(start, index + mark.length);
    const isAbbreviation =
      mark === "." && /^(lbs?|kgs?|grs?|g|lts?|ml|oz|paq|pqte?)$/.test(wordsOf(piece).pop() ?? "");
    const rest = text.slice(start);
    // After a name, "3 - " may end one item or start the next. It starts one only after a comma.
    const mayBeNumbered = start === 0 || /[,;]/.test(text[start - 1] ?? "");
    const isNumbering = mayBeNumbered && index < start + rest.length - withoutNumbering(rest).length;
    if (isNumbering || isAbbreviation) continue;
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
  if (left[last - 1] === "entre" && numberOf(left[last]) && numberOf(right[0])) return true;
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

const startsWithUnit = (text: string): boolean => UNITS.has(wordsOf(text)[0] ?? "");

/** Each join reads the item again, so a line of nothing but amounts must not become one item. */
const MAX_JOINED_LENGTH = 80;

function areOneItem(before: string, after: string): boolean {
  if (before.length > MAX_JOINED_LENGTH) return false;
  const [left, right] = [wishOf(before), wishOf(after)];
  if (!right.query) return Boolean(right.amount && (left.query || left.amount));
  return Boolean(left.amount && !left.query && (!right.amount || startsWithUnit(after)));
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
    const belong = before !== undefined && !leadsNext && areOneItem(before, piece);
    joined.push(belong ? `${joined.pop()?.trim()} ${piece.trim()}` : piece);
  }
  return joined;
}

/** A part of a line that may be an item. */
export interface Piece {
  text: string;
  /** Another part of the line may hold this piece's amount or condition. */
  isDependent: boolean;
  /** An "y" ties this piece to the last. */
  isJoined: boolean;
}

export function piecesOf(message: string, isOneProduct: IsOneProduct): Piece[] {
  const entries = withoutNumbering(message) === message ? [message] : message.split(NEXT_NUMBERING);
  return entries.flatMap((entry) => {
    const parts = withStrayAmounts(atSeparators(entry))
      .flatMap((text) => text.split(TURN))
      .flatMap((text) => atTurns(text, entry))
      .flatMap((text) => atConjunctions(text, isOneProduct).map((part, at) => ({ part, isJoined: at > 0 })))
      .flatMap(({ part, isJoined }) =>
        atRunOns(part).map((text, at) => ({ text, isJoined: isJoined && at === 0 })),
      );
    const condition = parts.findIndex(({ text }) => OTHERWISE.test(text));
    const isShared = SHARED_AMOUNT.test(entry);
    return parts.map((part, at) => ({
      ...part,
      isDependent: (condition >= 0 && at > condition) || (isShared && !wishOf(part.text).amount),
    }));
  });
}
