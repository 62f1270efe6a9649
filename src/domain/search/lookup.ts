import { placeAmong } from "../lists/sorted.ts";

const MAX_COMPLETIONS = 400;

/** Where a value is among sorted ones, or where it would go. */
export function positionIn<Value extends string | number>(sorted: Value[], value: Value): number {
  return placeAmong(sorted, (other) => other < value);
}

/** Lists, each in no order, under keys that can also be looked up by how they start. */
export class Lookup<Item> {
  readonly lists: Map<string, Item[]> = new Map();
  /** Sorted at their first use, and kept so from then on. */
  #sortedKeys: string[] | undefined;

  get(key: string): Item[] {
    return this.lists.get(key) ?? [];
  }

  add(key: string, item: Item): void {
    if (this.lists.get(key)?.push(item)) return;
    this.lists.set(key, [item]);
    this.#sortedKeys?.splice(positionIn(this.#sortedKeys, key), 0, key);
  }

  /** The item must be there. */
  remove(key: string, item: Item): void {
    const list = this.get(key);
    list.splice(list.indexOf(item), 1);
    if (list.length > 0) return;
    this.lists.delete(key);
    this.#sortedKeys?.splice(positionIn(this.#sortedKeys, key), 1);
  }

  keysStartingWith(start: string): string[] {
    this.#sortedKeys ??= [...this.lists.keys()].sort();
    const first = positionIn(this.#sortedKeys, start);
    let end = first;
    while (end - first < MAX_COMPLETIONS && this.#sortedKeys[end]?.startsWith(start)) end++;
    return this.#sortedKeys.slice(first, end);
  }

  completionsOf(start: string): Item[] {
    return this.keysStartingWith(start).flatMap((key) => this.get(key));
  }
}
