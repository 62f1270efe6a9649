/** Every mark that people type for an apostrophe, and the ampersand. None of them decides a search. */
export const JOINING_MARKS = "'’‘ʼ´`′&";

const ANY_MARK = new RegExp(`[${JOINING_MARKS}]`, "g");

/** D’Oleo as DOleo. */
export function closedUp(text: string): string {
  return text.replace(ANY_MARK, "");
}

/** D’Oleo as D Oleo. */
export function spacedOut(text: string): string {
  return text.replace(ANY_MARK, " ");
}

/**
 * The pieces to look for inside a text that was closed up. A "y" or an "and" between two words is not one,
 * since the text may have had an ampersand there.
 */
export function piecesOf(typed: string): string[] {
  return spacedOut(typed)
    .replace(/(?<=\S)\s+(y|and)\s+(?=\S)/gi, " ")
    .split(/\s+/)
    .filter((piece) => piece !== "");
}
