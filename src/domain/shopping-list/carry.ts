import { doubted } from "./amounts.ts";
import { spelledInFull } from "./asides.ts";
import { areInOneSentence, type Entry, inDoubt } from "./entry.ts";
import { isGoods, namesGoods } from "./goods.ts";
import { withoutNumbering } from "./numbering.ts";
import { numberOf } from "./numbers.ts";
import { isMeasure, LINKS, UNITS } from "./vocabulary.ts";
import { readWish, type Wish } from "./wish.ts";
import { wordsOf } from "./words.ts";

/** What is said once and meant again: "10 libras de arroz, 5 de frijoles", "2 jabones de baño y 2 de lavar". */

const MAX_PARTS = 6;
const SAME = /\b(igual|(?:lo )?mismo(?: de)?|(?:the )?same(?: for| of)?)\b/i;

const wordsIn = ({ text }: Entry): string[] => wordsOf(spelledInFull(withoutNumbering(text)));

/** "5 de frijoles" and "otra de sal", but not "café 4 de 250 g". */
function leavesOutUnit(entry: Entry): boolean {
  const words = wordsIn(entry);
  const link = words.indexOf(wordsOf(entry.wish.query)[0] ?? "") - 1;
  const count = words[link - 1] ?? "";
  return LINKS.has(words[link] ?? "") && (numberOf(count) !== undefined || /^otr[oa]$/.test(count));
}

/** With no unit to leave out, what "2 de lavar" leaves out is the noun. */
function withNoun(wish: Wish, before: Wish, hasUnit: boolean): Wish {
  const [noun, next = ""] = wordsOf(before.fullQuery ?? before.query);
  const fullQuery = `${noun} de ${wish.query}`;
  if (isGoods(wordsOf(wish.query)[0])) return hasUnit && !LINKS.has(next) ? wish : { ...wish, fullQuery };
  return hasUnit ? { ...wish, fullQuery } : { ...wish, query: fullQuery };
}

function carried(entry: Entry, before: Entry, unit: string | undefined): Wish | undefined {
  const { wish } = entry;
  const { amount } = wish;
  // "2 pomos de aceite y de vinagre" may be two of each, or two in all.
  if (!amount && entry.isJoined && LINKS.has(wordsIn(entry)[0] ?? "") && before.wish.amount)
    return withNoun(
      { ...wish, amount: doubted(before.wish.amount, "unclear") },
      before.wish,
      unit !== undefined,
    );
  if (!amount && SAME.test(entry.text) && before.wish.amount)
    return { query: wish.query.replace(SAME, "").trim(), amount: doubted(before.wish.amount, "unclear") };
  if (amount && (amount.unit !== "count" || amount.each || amount.doubt)) return undefined;
  const inUnit = unit === undefined ? undefined : readWish(`${amount?.value ?? 1} ${unit} de ${wish.query}`);
  const inUnits = inUnit?.amount;
  if (leavesOutUnit(entry)) {
    if (!inUnits)
      return withNoun({ ...wish, amount: amount ?? { value: 1, unit: "count" } }, before.wish, false);
    // On a line of its own, "2 de café" may as well be two packets.
    const or = areInOneSentence(before, entry) ? undefined : amount;
    const atMost = isMeasure(inUnits) && Number.isInteger(amount?.value) ? amount?.value : undefined;
    return withNoun({ ...inUnit, amount: { ...inUnits, or, atMost } }, before.wish, true);
  }
  if (!amount || !inUnits || !isMeasure(inUnits)) return undefined;
  const either = { ...wish, amount: { ...amount, or: inUnits } };
  // "10 lb de frijoles negros y 5 colorados".
  if (areInOneSentence(before, entry) && !namesGoods(wish.query)) return withNoun(either, before.wish, true);
  // "Arroz 10 lb, frijoles 5", and "10 lb de arroz y 5 frijoles".
  const isAlike = amount.mayBePrice
    ? !numberOf(wordsIn(before)[0])
    : entry.isJoined && amount.counts === "packs";
  return isAlike ? either : undefined;
}

/** The word for the entry's unit, unless that is the size of each. */
function unitIn(entry: Entry): string | undefined {
  const { amount } = entry.wish;
  return wordsIn(entry).find(
    (word) => amount?.unit !== "count" && UNITS.get(word)?.unit === (amount?.unit ?? ""),
  );
}

/** In "4 refrescos, 2 de cola y 2 de limón" the first is the sum of the others, and not more to buy. */
function withoutSum(entry: Entry, at: number, entries: Entry[]): Entry {
  const { amount } = entry.wish;
  if (entry.role !== "order" || !amount) return entry;
  const parts = entries.slice(at + 1, at + 1 + MAX_PARTS);
  const end = parts.findIndex((part) => !part.isCarried);
  const values = parts
    .slice(0, end < 0 ? undefined : end)
    .map(({ wish }) => (wish.amount?.or?.unit === amount.unit ? wish.amount.or : wish.amount)?.value ?? 0);
  const sum = values.reduce((total, value) => total + value, 0);
  if (values.length < 2 || Math.abs(sum - amount.value) > 0.01) return entry;
  // "10 lb de arroz, 5 de sal y 5 de azúcar" adds up by chance.
  return amount.unit === "count" ? { ...entry, role: "mention" } : inDoubt(entry, "unclear");
}

export function withCarriedWords(entries: Entry[]): Entry[] {
  let before: Entry | undefined;
  let unit: string | undefined;
  return entries
    .map((entry) => {
      if (entry.role !== "order") return entry;
      const wish = before && carried(entry, before, unit);
      if (!wish) unit = unitIn(entry);
      before = wish ? { ...entry, wish, isCarried: true } : entry;
      return before;
    })
    .map(withoutSum);
}
