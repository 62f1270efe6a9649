import { STOP_WORDS } from "../search/lexicon.ts";
import { stemOf } from "../search/word-forms.ts";
import { fold } from "../text/text.ts";
import { namesGoods } from "./goods.ts";
import type { ListItem } from "./read-list.ts";

/** A message to a shop also says who is writing and how they will pay, which a list of goods does not. */

const ARRANGEMENT =
  /\b(?:soy|me llamo|habla|escribo|mi (?:cel|celular|movil|numero|telefono)|pag(?:o|ar|are|amos)|transferencia|efectivo|zelle|recojo|recoger|vuelto)\b/;

export function isArrangement(written: string): boolean {
  return ARRANGEMENT.test(fold(written));
}

const NAME = /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){0,3}$/u;
const FAREWELL = /\b(?:gracias|saludos|besos|un abrazo|bendiciones)\b/;

/**
 * Whether an item that matches no product is the writer's name. A phone capitalises goods too, so it must also open or
 * close a message whose other items all have an amount, or come right after the farewell.
 */
export function isSignature(item: ListItem, items: ListItem[], text: string): boolean {
  if (!NAME.test(item.written) || item.amount || namesGoods(item.written)) return false;
  const others = items.filter((other) => other !== item);
  const isAtEnd = item === items[0] || item === items.at(-1);
  const before = fold(text.slice(0, Math.max(0, text.lastIndexOf(item.written))));
  const isAfterFarewell = FAREWELL.test(before.trim().split(" ").slice(-2).join(" "));
  return isAfterFarewell || (isAtEnd && others.length > 0 && others.every(({ amount }) => amount));
}

const LEAST_LETTERS = 3;

export function sharesWord(text: string, name: string): boolean {
  const stemsOf = (words: string): string[] =>
    fold(words)
      .split(" ")
      .filter((word) => word.length >= LEAST_LETTERS && !STOP_WORDS.has(word) && !/\d/.test(word))
      .map(stemOf);
  const named = stemsOf(name);
  return stemsOf(text).some((stem) => named.includes(stem));
}
