import { doubted } from "./amounts.ts";
import { spelledInFull } from "./asides.ts";
import { areInOneSentence, type Entry } from "./entry.ts";
import { isGoods } from "./goods.ts";
import { withoutNumbering } from "./numbering.ts";
import { numberOf } from "./numbers.ts";
import { isMeasure, LINKS, UNITS } from "./vocabulary.ts";
import { readWish, type Wish } from "./wish.ts";
import { wordsOf } from "./words.ts";

/** What is said once and meant again: "10 libras de arroz, 5 de frijoles", "2 jabones de baño y 2 de lavar". */

const wordsIn = ({ text }: Entry): string[] => wordsOf(spelledInFull(withoutNumbering(text)));

/** "5 de frijoles" and "otra de sal", but not "café 4 de 250 g". */
function leavesOutUnit(entry: Entry): boolean {
  const words = wordsIn(entry);
  const link = words.indexOf(wordsOf(entry.wish.query)[0] ?? "") - 1;
  const count = words[link - 1] ?? "";
  return LINKS.has(words[link] ?? "") && (numberOf(count) !== undefined || /^otr[oa]$/.test(count));
}

function withNoun(wish: Wish, before: Wish): Wish {
  const [noun, ...rest] = wordsOf(before.fullQuery ?? before.query);
  const isOwnGoods = isGoods(wordsOf(wish.query)[0]);
  if (rest.length === 0 || (isOwnGoods && !LINKS.has(rest[0] ?? ""))) return wish;
  const fullQuery = `${noun} de ${wish.query}`;
  return isOwnGoods ? { ...wish, fullQuery } : { ...wish, query: fullQuery };
}

function carried(entry: Entry, before: Entry, unit: string | undefined): Wish | undefined {
  const { wish } = entry;
  const { amount } = wish;
  // "2 pomos de aceite y de vinagre" may be two of each, or two in all.
  if (!amount && entry.isJoined && LINKS.has(wordsIn(entry)[0] ?? "") && before.wish.amount)
    return withNoun({ ...wish, amount: doubted(before.wish.amount, "unclear") }, before.wish);
  if (amount && (amount.unit !== "count" || amount.each || amount.doubt)) return undefined;
  const inUnit = unit === undefined ? undefined : readWish(`${amount?.value ?? 1} ${unit} de ${wish.query}`);
  const inUnits = inUnit?.amount;
  if (leavesOutUnit(entry)) {
    if (!inUnits) return withNoun(wish, before.wish);
    // On a line of its own, "2 de café" may as well be two packets.
    const or = areInOneSentence(before, entry) ? undefined : amount;
    return withNoun({ ...inUnit, amount: { ...inUnits, or } }, before.wish);
  }
  // "Arroz 10 lb, frijoles 5".
  const isAlike = amount?.mayBePrice && inUnits && isMeasure(inUnits) && !numberOf(wordsIn(before)[0]);
  return isAlike ? { ...wish, amount: { ...amount, or: inUnits } } : undefined;
}

/** The word for the unit of its amount, unless that is the size of each. */
function unitIn(entry: Entry): string | undefined {
  const { amount } = entry.wish;
  return wordsIn(entry).find(
    (word) => amount?.unit !== "count" && UNITS.get(word)?.unit === (amount?.unit ?? ""),
  );
}

export function withCarriedWords(entries: Entry[]): Entry[] {
  let before: Entry | undefined;
  let unit: string | undefined;
  return entries.map((entry) => {
    if (entry.role !== "order") return entry;
    const wish = before && carried(entry, before, unit);
    if (!wish) unit = unitIn(entry);
    before = wish ? { ...entry, wish } : entry;
    return before;
  });
}
