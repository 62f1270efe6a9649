/** One step from a list to another: an item put in, taken out or replaced, after the steps before it. */
export interface Edit<Item> {
  place: number;
  before: Item | undefined;
  after: Item | undefined;
}

/** Both lists are in the order of their ids. An item that has not changed is the same object in both. */
export function editsBetween<Item extends { id: number }>(earlier: Item[], later: Item[]): Edit<Item>[] {
  const edits: Edit<Item>[] = [];
  if (earlier === later) return edits;
  for (let at = 0, place = 0; at < earlier.length || place < later.length; ) {
    let before = earlier[at];
    let after = later[place];
    if (before !== after) {
      if (before && after && before.id < after.id) after = undefined;
      if (before && after && before.id > after.id) before = undefined;
      edits.push({ place, before, after });
    }
    if (before) at++;
    if (after) place++;
  }
  return edits;
}

/** In a sorted list, the place of the first item that does not come before the one sought. */
export function placeAmong<Item>(sorted: Item[], comesBefore: (item: Item) => boolean): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (comesBefore(sorted[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A search may find thousands, and its first pages need only a few of them sorted. */
export function firstSorted<Item>(
  items: Item[],
  count: number,
  compare: (a: Item, b: Item) => number,
): Item[] {
  let first: Item[] = [];
  let last: Item | undefined;
  for (const item of items) {
    if (last && compare(item, last) > 0) continue;
    if (first.push(item) < 2 * count) continue;
    first = first.sort(compare).slice(0, count);
    last = first.at(-1);
  }
  return first.sort(compare).slice(0, count);
}
