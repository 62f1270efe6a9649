const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const LETTERS = KEY_ROWS.join("");

/** Where each key is on a phone, in key widths. */
const KEYS = new Map(
  KEY_ROWS.flatMap((keys, row) => [...keys].map((key, at) => [key, { row, x: at + row * 0.5 }])),
);

function areNeighbours(a = "", b = ""): boolean {
  const [one, other] = [KEYS.get(a), KEYS.get(b)];
  return !!one && !!other && Math.abs(one.row - other.row) <= 1 && Math.abs(one.x - other.x) <= 1;
}

/** From this length on, few words are one letter away from another. */
const LONG_WORD = 7;

/**
 * Looks up every spelling one typo away, so the work depends on the word and not on the vocabulary.
 * A typo is likely when a thumb would make it: a swap, a missed key, a doubled or a neighbouring one.
 */
export function findTypos<Found>(
  typed: string,
  known: Map<string, Found>,
): { found: Found; isLikely: boolean }[] {
  const typos: { found: Found; isLikely: boolean }[] = [];
  for (let at = 0; at <= typed.length; at++) {
    const [before, key = "", after] = [typed.slice(0, at), typed[at], typed.slice(at + 1)];
    const isLong = typed.length >= LONG_WORD && at > 0;
    const swapped = after && known.get(before + after[0] + key + after.slice(1));
    if (swapped) typos.push({ found: swapped, isLikely: true });
    if (typed.length < 4) continue;

    const shorter = key && known.get(before + after);
    const isStray = areNeighbours(key, typed[at - 1]) || areNeighbours(key, after[0]);
    if (shorter)
      typos.push({ found: shorter, isLikely: isLong || key === after[0] || (isStray && typed.length > 4) });
    const rest = key + after;
    for (const letter of LETTERS) {
      const longer = known.get(before + letter + rest);
      if (longer) typos.push({ found: longer, isLikely: at > 0 || typed.length > 4 });
      const changed = key && letter !== key && known.get(before + letter + after);
      if (changed) typos.push({ found: changed, isLikely: isLong || areNeighbours(key, letter) });
    }
  }
  return typos;
}

export function isWithinTypos(a: string, b: string, typos: number): boolean {
  if (a === b) return true;
  if (typos === 0 || Math.abs(a.length - b.length) > typos) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const restIs = (skipA: number, skipB: number): boolean =>
    isWithinTypos(a.slice(at + skipA), b.slice(at + skipB), typos - 1);
  return (
    restIs(1, 1) ||
    restIs(1, 0) ||
    restIs(0, 1) ||
    (a[at] === b[at + 1] && a[at + 1] === b[at] && restIs(2, 2))
  );
}
