import { STOP_WORDS } from "../search/lexicon.ts";
import { type Entry, isAloneOnLine } from "./entry.ts";
import { isGoods } from "./goods.ts";
import { AISLES, set } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

const AROUND_AISLE = set("cosas productos articulos personal pa pal");

function namesAisle({ wish }: Entry): boolean {
  const words = wordsOf(wish.query).filter((word) => !STOP_WORDS.has(word) && !AROUND_AISLE.has(word));
  return !wish.amount && words.length > 0 && words.every((word) => AISLES.has(word));
}

/** "Viandas" over other lines is a heading. In the middle of a plain list it may be asked for, so it gets a card. */
export function withHeadings(entries: Entry[]): Entry[] {
  const aisles = entries.filter(namesAisle);
  const itemLines = new Set(
    entries.filter((entry) => entry.role === "order" && !aisles.includes(entry)).map(({ line }) => line),
  );
  const lastLine = Math.max(...itemLines);
  return entries.map((entry, at) => {
    if (entry.role !== "order" || !aisles.includes(entry)) return entry;
    const isOverItems = !itemLines.has(entry.line) && entry.line < lastLine;
    const standsOut = !itemLines.has(entry.line - 1) || /^[*_#]\S/.test(entry.text) || aisles.length > 1;
    const isNoGoods = isAloneOnLine(entries, at) && !wordsOf(entry.wish.query).some(isGoods);
    return { ...entry, role: isOverItems && (standsOut || isNoGoods) ? "other" : "mention" };
  });
}
