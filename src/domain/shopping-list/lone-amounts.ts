import { type Entry, inDoubt, isAloneOnLine } from "./entry.ts";
import { isGoods } from "./goods.ts";
import { withoutNumbering } from "./numbering.ts";
import { readWish } from "./wish.ts";
import { wordsOf } from "./words.ts";

const isAmount = (entry: Entry | undefined): boolean => entry?.wish.query === "" && !!entry.wish.amount;
/** "Arroz:" over an amount is no heading. */
const lacksAmount = ({ role, wish }: Entry): boolean =>
  !wish.amount && (role === "order" || (role === "other" && isGoods(wordsOf(wish.query)[0])));

/** Names and amounts that take turns, one to a line. Any other entry is a run of its own. */
function runsOf(entries: Entry[]): Entry[][] {
  const runs: Entry[][] = [];
  for (const [at, entry] of entries.entries()) {
    const before = entries[at - 1];
    const takesTurn =
      before?.line === entry.line - 1 &&
      ((isAmount(before) && lacksAmount(entry)) || (lacksAmount(before) && isAmount(entry))) &&
      isAloneOnLine(entries, at) &&
      isAloneOnLine(entries, at - 1);
    if (takesTurn) runs[runs.length - 1]?.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

function inPairs(run: Entry[]): Entry[] {
  return run.flatMap((entry, at): Entry[] => {
    if (isAmount(entry)) return [];
    const pair = run.slice(at - (at % 2), at - (at % 2) + 2).map(({ text }) => text.trim());
    return [
      { ...entry, role: "order", text: pair.join(" "), wish: readWish(pair.map(withoutNumbering).join(" ")) },
    ];
  });
}

/** An amount on its own line goes to the name above or under it. If that could be either, both are flagged. */
export function withLoneAmounts(entries: Entry[]): Entry[] {
  const paired = runsOf(entries).flatMap((run) => (run.length % 2 === 0 ? inPairs(run) : run));
  return paired.map((entry, at) => {
    const isBeside = isAmount(paired[at + 1]) || (isAmount(paired[at - 1]) && !entry.wish.amount);
    return entry.role === "order" && isBeside ? inDoubt(entry, "unclear") : entry;
  });
}
