import { type Entry, inDoubt } from "./entry.ts";
import { readWish } from "./wish.ts";
import { wordsOf } from "./words.ts";

const SECOND_THOUGHT =
  "mejor|digo|perd[oó]n|mentira|quise decir|me equivoqu[eé]|que sean?|son|eran|actually|make (?:it|that)|i mean|sorry|wait";
/** How people take back what they have just written: "no, mejor 2". */
export const CORRECTION: RegExp = new RegExp(
  String.raw`^[\s(]*(?:(?:ah|ay|bueno|o|no|${SECOND_THOUGHT})[\s,.]+)*(?:${SECOND_THOUGHT}|(?:no|bueno)(?=[\s,]+\d+\W*$))(?!\p{L})`,
  "iu",
);

/** An item that is corrected is flagged. With a second amount for it, the smaller of the two is proposed. */
export function withCorrections(entries: Entry[]): Entry[] {
  const read: Entry[] = [];
  for (const entry of entries) {
    const at = CORRECTION.test(entry.text) ? read.findLastIndex(({ role }) => role === "order") : -1;
    const item = read[at];
    if (!item) {
      read.push(entry);
      continue;
    }
    const wish = readWish(entry.text.replace(CORRECTION, ""));
    const isSameGoods = wordsOf(wish.query).every((word) => wordsOf(item.wish.query).includes(word));
    if (wish.amount && isSameGoods) {
      const amount = { ...wish.amount, or: item.wish.amount, doubt: "corrected" as const };
      read[at] = {
        ...item,
        text: `${item.text.trim()} ${entry.text.trim()}`,
        wish: { ...item.wish, amount },
      };
    } else if (entry.role === "order") {
      read[at] = inDoubt(item, "corrected");
      read.push(inDoubt({ ...entry, wish }, "corrected"));
    } else read.push(entry);
  }
  return read;
}
