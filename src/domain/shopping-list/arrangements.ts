import { STOP_WORDS } from "../search/lexicon.ts";
import { stemOf } from "../search/word-forms.ts";
import { fold } from "../text/text.ts";

/** A message to a shop also says who is writing and how they will pay, which a list of goods does not. */

const ARRANGEMENT =
  /\b(?:soy|me llamo|habla|escribo|mi (?:cel|celular|movil|numero|telefono)|pag(?:o|ar|are|amos)|transferencia|efectivo|zelle|recojo|recoger|vuelto)\b/;

export function isArrangement(written: string): boolean {
  return ARRANGEMENT.test(fold(written));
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
