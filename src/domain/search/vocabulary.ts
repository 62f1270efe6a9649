import { isEverydayGood } from "./lexicon.ts";
import { rootsOf, soundOf } from "./word-forms.ts";

/** A word in its singular and plural, and the products that have it. */
export interface Entry {
  stem: string;
  /** Products, by their place in the index, and beside each the word's weight in it. */
  places: number[];
  weights: number[];
  isEveryday: boolean;
  /** Stands in a name, a category, a synonym or the lexicon, so a misspelling may be taken for it. */
  isTelling: boolean;
  isInName: boolean;
}

/** Entries under keys that can also be looked up by how they start. */
export interface Lookup {
  entries: Map<string, Entry[]>;
  sortedKeys: string[];
}

export interface Vocabulary {
  byStem: Map<string, Entry>;
  bySpelling: Lookup;
  bySound: Lookup;
  byRoot: Map<string, Entry[]>;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function entryFor(byStem: Map<string, Entry>, stem: string): Entry {
  let entry = byStem.get(stem);
  if (!entry) {
    const isEveryday = isEverydayGood(stem);
    entry = { stem, places: [], weights: [], isEveryday, isTelling: isEveryday, isInName: false };
    byStem.set(stem, entry);
  }
  return entry;
}

export function buildVocabulary(byStem: Map<string, Entry>, byWord: Map<string, Entry>): Vocabulary {
  const spellings = new Map<string, Entry[]>();
  const sounds = new Map<string, Entry[]>();
  const byRoot = new Map<string, Entry[]>();
  for (const [word, entry] of byWord) spellings.set(word, [entry]);
  for (const entry of byStem.values()) {
    if (!entry.isTelling) continue;
    addTo(sounds, soundOf(entry.stem), entry);
    for (const root of rootsOf(entry.stem)) addTo(byRoot, root, entry);
  }
  const sorted = (entries: Map<string, Entry[]>): Lookup => ({
    entries,
    sortedKeys: [...entries.keys()].sort(),
  });
  return { byStem, bySpelling: sorted(spellings), bySound: sorted(sounds), byRoot };
}

const MAX_COMPLETIONS = 400;

export function keysStartingWith(sortedKeys: string[], start: string): string[] {
  let low = 0;
  for (let high = sortedKeys.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sortedKeys[middle] ?? "") < start) low = middle + 1;
    else high = middle;
  }
  let end = low;
  while (end - low < MAX_COMPLETIONS && sortedKeys[end]?.startsWith(start)) end++;
  return sortedKeys.slice(low, end);
}

export function completionsOf({ entries, sortedKeys }: Lookup, start: string): Entry[] {
  return keysStartingWith(sortedKeys, start).flatMap((key) => entries.get(key) ?? []);
}
