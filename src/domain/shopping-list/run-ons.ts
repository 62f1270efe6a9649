import { STOP_WORDS } from "../search/lexicon.ts";
import { CORRECTION } from "./corrections.ts";
import { DECLINES } from "./cues.ts";
import { isGoods, LOOSE, namesGoods } from "./goods.ts";
import { withoutNumbering } from "./numbering.ts";
import { numberOf, readAmountAt } from "./numbers.ts";
import { LINKS, NUMBERED, UNITS } from "./vocabulary.ts";
import { readWish } from "./wish.ts";
import { wordsOf } from "./words.ts";

/** No item is longer, so a long paragraph is read in a time that grows only with its length. */
const MAX_ITEM_WORDS = 12;
/** A number that is part of a dish's name. */
const DISH = /^(4|cuatro) quesos|^(3|tres) (leches|chocolates)/i;

/** What an amount cannot belong to: "gracias por la recarga". */
const THANKED =
  /\b(?:gracias por|thanks? (?:you )?for) (?:todo|everything|(?:el|la|los|las|tus?|the|your) (?!otr|other)\w+)(?: (?:mij[oa]|hij[oa]|mi \w+))?$/;

/** Whether an amount and then goods come next, and whether a "de" ties them. */
function amountAndGoods(words: string[]): { isTied: boolean } | undefined {
  const amount = numberOf(words[0]) !== undefined && !/^an?$/.test(words[0] ?? "") && readAmountAt(words, 0);
  if (!amount) return undefined;
  const isTied = /^(de?|of)$/.test(words[amount.end] ?? "");
  const name = words[amount.end + Number(isTied)] ?? "";
  // "2 refrescos 1.5 L naranja".
  if (amount.unit === "ml" && LOOSE.has(name)) return undefined;
  // The noun goes without saying in "5 jabones de baño 3 de lavar".
  const isKind =
    isTied &&
    amount.unit === "count" &&
    /^\p{L}{3}/u.test(name) &&
    !readAmountAt([name], 0) &&
    name !== "cada";
  return isGoods(name) || isKind ? { isTied: isTied && isGoods(name) } : undefined;
}

function startsItem(before: string, after: string): boolean {
  const [left, right] = [wordsOf(before), wordsOf(after)];
  const last = left[left.length - 1] ?? "";
  if (STOP_WORDS.has(last) || LINKS.has(last) || NUMBERED.has(last) || last === "d") return false;
  const next = amountAndGoods(right);
  if (next && THANKED.test(left.join(" "))) return true;
  const endsInAmount = numberOf(last) !== undefined || (UNITS.has(last) && /\d/.test(before));
  const isCorrection =
    CORRECTION.test(after) && !CORRECTION.test(last) && right.some((word) => numberOf(word));
  if (!next && !isCorrection && !(endsInAmount && isGoods(right[0]))) return false;
  const { query, amount } = readWish(withoutNumbering(before));
  if (!namesGoods(query) && !(query && numberOf(left[0]))) return false;
  if (isCorrection) return amount !== undefined;
  if (!next) return amount !== undefined && readWish(after).amount !== undefined;
  // "Pizza 4 quesos", and the half of "1 ½".
  if (/^(pizza|cake|tarta|pastel)/i.test(query) && DISH.test(after)) return false;
  if (numberOf(last) && (numberOf(right[0]) ?? 1) < 1) return false;
  return amount !== undefined || next.isTied || DECLINES.test(left.join(" "));
}

/** Parts items that nothing separates: "2 aceite 5 libras de arroz", "arroz 5 lb café 2", "arroz sal café". */
export function atRunOns(text: string): string[] {
  const chunks = text.match(/\s*\S+\s*/g) ?? [];
  if (chunks.length > 2 && chunks.every((chunk) => wordsOf(chunk).length === 1 && isGoods(wordsOf(chunk)[0])))
    return chunks;
  const items: string[] = [];
  let start = 0;
  for (let at = 1; at < chunks.length; at++) {
    const before = chunks.slice(Math.max(start, at - MAX_ITEM_WORDS), at).join("");
    if (!startsItem(before, chunks.slice(at, at + MAX_ITEM_WORDS).join(""))) continue;
    items.push(chunks.slice(start, at).join(""));
    start = at;
  }
  return [...items, chunks.slice(start).join("")];
}
