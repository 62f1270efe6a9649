import { fold } from "../text/text.ts";

const TOKEN = /\$\s?\d+(?:[.,]\d+)?|\d+\/\d+|\d+(?:[.,]\d+)?(?:\s?%)?|[½¼¾×]|\p{L}[\p{L}\p{M}]*/gu;

export function tokensOf(text: string): string[] {
  // "1.500 g" has no decimals.
  return text.replace(/\b([1-9])[.,](\d{3})(?= ?(?:g|grs?|gramos|ml)\b)/gi, "$1$2").match(TOKEN) ?? [];
}

export function plainWord(token: string): string {
  return token === "×" ? "x" : /^\p{L}/u.test(token) ? fold(token) : token;
}

export const wordsOf = (text: string): string[] => tokensOf(text).map(plainWord);

/** "Aseo:", in bold or not. */
export const endsInColon = (text: string): boolean => /:[\s*_]*$/.test(text);
