import { BadValue } from "../common/draft.ts";
import { cellMessages, goodsMessages } from "../common/messages.ts";
import { tidyLine } from "./values.ts";

/** A cell that lists parts, options or tiers. Text in double quotes is taken as it is, with its own quotes doubled. */

const MAX_LIST_LENGTH = 20_000;
const QUOTED = /(?<=(?:^|[|:;,+\n×*xX]) ?)"(?:[^"]|"")*"/g;

/** Cuts at each match of a global `separator` that is outside quotes. */
export function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  const masked = text.replace(QUOTED, ({ length }) => "_".repeat(length));
  const pieces: string[] = [];
  let start = 0;
  for (const { index, 0: found } of masked.matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim());
}

export function readItems(cell: string, separator: RegExp, most: number): string[] {
  if (cell.length > MAX_LIST_LENGTH) throw new BadValue(cellMessages.tooLong(MAX_LIST_LENGTH));
  const items = splitOutsideQuotes(cell.split("\n").map(tidyLine).join("\n"), separator).filter(Boolean);
  if (items.length > most) throw new BadValue(goodsMessages.tooManyItems(most));
  return items;
}

export function isQuoted(text: string): boolean {
  return /^"([^"]|"")*"$/.test(text);
}

export function unquoted(text: string): string {
  return isQuoted(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

export function quotedIf(needsQuotes: RegExp, text: string): string {
  const line = tidyLine(text);
  return line.includes('"') || needsQuotes.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}
