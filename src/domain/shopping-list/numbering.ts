import { doubted } from "./amounts.ts";
import { numberOf } from "./numbers.ts";
import { UNITS } from "./vocabulary.ts";
import { readWish, type Wish } from "./wish.ts";
import { wordsOf } from "./words.ts";

/** "1.", "2)", "3-", "4.-", "(5)", "#6" or a keycap, but not the start of "1.5" or "2-3". */
const NUMBERING = /^[\s*_~>-]*(?:\(?\d{1,3}\s?(?:\.-|\)|[.:\-–—](?!\d))|#\d{1,3}\b|(?:\d\uFE0F?\u20E3)+)/u;
const BARE_NUMBER = /^[\s*_~>-]*\d{1,3}\s/;

export function withoutNumbering(text: string): string {
  return text.replace(NUMBERING, "");
}

/** The number at the start of an item, which may be its place in the list or its amount. */
interface Mark {
  value: number;
  /** People write "3 - jabones" for an amount, and hardly ever "3) jabones". */
  isDash: boolean;
  rest: string;
}

type Role = "place" | "amount" | "either";

function markOf(text: string, pattern: RegExp): Mark | undefined {
  const mark = pattern.exec(text)?.[0];
  if (!mark) return undefined;
  return {
    value: Number(mark.replace(/\D/g, "")),
    isDash: /\d\s?[-–—:]$/.test(mark),
    rest: text.slice(mark.length),
  };
}

/** Places go up one at a time, but for a typo or a new start under a heading. */
function roleOf(values: number[]): Role {
  const steps = values.slice(1).flatMap((value, at) => {
    const before = values[at] ?? 0;
    return value === 1 && before > 1 && values[at + 2] === 2 ? [] : [value - before];
  });
  const inOrder = steps.filter((step) => step === 1).length;
  if (inOrder * 3 >= steps.length * 2 && (values[0] === 1 || steps.length > 2)) return "place";
  const isRising = values[0] === 1 && steps.every((step) => step > 0);
  return isRising || (inOrder > 0 && inOrder * 2 >= steps.length) ? "either" : "amount";
}

function readMarked({ value, isDash, rest }: Mark, role: Role): Wish {
  const wish = readWish(rest);
  const [first = ""] = wordsOf(rest);
  if (!wish.query) return role === "place" ? wish : readWish(`${value} ${rest}`);
  const unsure = { ...wish, amount: doubted(wish.amount, "numbering") };
  if (value === 1 && role !== "amount") return wish;
  const own = numberOf(first);
  // "2 - 3 libras".
  if (own !== undefined)
    return role !== "place" && isDash && own > value ? readWish(`${value}-${rest}`) : wish;
  // "3 - pomos de aceite" lacks a number unless this is it.
  const lacksNumber = UNITS.has(first) && first.endsWith("s");
  if (role === "place") return lacksNumber ? unsure : wish;
  const isAmount = lacksNumber || (role === "amount" && (UNITS.has(first) || (isDash && !wish.amount)));
  return isAmount ? readWish(`${value} ${rest}`) : unsure;
}

/** "1 arroz, 2 aceite, 3 sal" may be numbered with no mark at all. */
function isBareNumbering(marks: Mark[]): boolean {
  const hasUnit = ({ rest }: Mark): boolean => UNITS.has(wordsOf(rest)[0] ?? "");
  return marks.length > 2 && marks.every((mark, at) => mark.value === at + 1 && !hasUnit(mark));
}

/** Reads each item of a list. Whether its first number is its place or its amount depends on the others. */
export function readNumbered(texts: string[]): Wish[] {
  const present = (marks: (Mark | undefined)[]): Mark[] => marks.filter((mark) => mark !== undefined);
  const marks = texts.map((text) => markOf(text, NUMBERING));
  const marked = present(marks);
  const role = roleOf(marked.map(({ value }) => value));
  // In a numbered list, a number far from its neighbours is not a place.
  const isAstray = (mark: Mark): boolean => {
    const at = marked.indexOf(mark);
    return [marked[at - 1], marked[at + 1]].every(
      (other) => !other || Math.abs(other.value - mark.value) > 2,
    );
  };
  const bare = texts.map((text, at) => (marks[at] ? undefined : markOf(text, BARE_NUMBER)));
  const isBare = isBareNumbering(present(bare));
  return texts.map((text, at) => {
    if (marks[at]) return readMarked(marks[at], role === "place" && isAstray(marks[at]) ? "either" : role);
    return isBare && bare[at] ? readMarked(bare[at], "either") : readWish(text);
  });
}
