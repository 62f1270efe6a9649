import { paced } from "../common/pace.ts";

/** Leaves out the items that have no key. */
export async function groupBy<Item>(
  items: Item[],
  keyOf: (item: Item) => string | null | undefined,
): Promise<Map<string | undefined, Item[]>> {
  const groups = new Map<string | undefined, Item[]>();
  for await (const item of paced(items)) {
    const key = keyOf(item);
    if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
