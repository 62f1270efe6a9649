/** All that people type for an apostrophe. */
const APOSTROPHES = "'’‘ʼ´`′";

/** No such mark decides a search. */
export const JOINING_MARKS: string = `${APOSTROPHES}&`;

const MARK = `[${JOINING_MARKS}]`;
const ANY_MARK = new RegExp(MARK, "g");
const POSSESSIVE = new RegExp(`[${APOSTROPHES}](?=s(?!\\p{L}))`, "giu");
const JOINED_WORD = new RegExp(
  `(?<!\\p{L})(?:\\p{L} & \\p{L}(?!\\p{L})|\\p{L}{1,28}(?:${MARK}\\p{L}+)+)`,
  "gu",
);

const hasMark = (text: string): boolean => text.search(ANY_MARK) >= 0;

/** D’Oleo as DOleo. */
export function closedUp(text: string): string {
  return text.replace(ANY_MARK, "");
}

/** D’Oleo as D Oleo. A last "s" is no word, so Kellogg's is Kelloggs. */
export function spacedOut(text: string): string {
  return hasMark(text) ? text.replace(POSSESSIVE, "").replace(ANY_MARK, " ") : text;
}

const joined = (word: string): string => closedUp(word).replaceAll(" ", "");

/** The words of a text that have a mark inside, closed up. Initials are one word even with spaces: H & S. */
export function joinedWordsOf(text: string): string[] {
  return hasMark(text) ? (text.match(JOINED_WORD) ?? []).map(joined) : [];
}

export function withJoinedWords(text: string): string {
  return text.replace(JOINED_WORD, joined);
}

/**
 * The pieces to look for inside a text that was closed up. A "y" or an "and" between two words is no piece,
 * since the text may have had an ampersand there.
 */
export function piecesOf(typed: string): string[] {
  return spacedOut(typed)
    .replace(/(?<=\S)\s+(y|and)\s+(?=\S)/gi, " ")
    .split(/\s+/)
    .filter((piece) => piece !== "");
}
