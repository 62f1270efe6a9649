import { type Doubt, doubted } from "./amounts.ts";
import type { Wish } from "./wish.ts";

/** A piece of a list, as read so far. */
export interface Entry {
  text: string;
  /** The text in plain words: "manda arroz" for "no tengo arroz". */
  meant: string;
  /** Counted from 0, with the blank ones. */
  line: number;
  /** An "y" ties this entry to the last. */
  isJoined: boolean;
  /** Takes a unit or a noun from the entry before. */
  isCarried?: boolean;
  wish: Wish;
  /** A `mention` names goods without asking for them. */
  role: "order" | "mention" | "other";
}

export function inDoubt(entry: Entry, doubt: Doubt): Entry {
  return { ...entry, wish: { ...entry.wish, amount: doubted(entry.wish.amount, doubt) } };
}

export function isAloneOnLine(entries: Entry[], at: number): boolean {
  return [entries[at - 1], entries[at + 1]].every((other) => other?.line !== entries[at]?.line);
}

export function areInOneSentence(before: Entry, after: Entry): boolean {
  return before.line === after.line && !/[.;!?]\s*$/.test(before.text);
}
