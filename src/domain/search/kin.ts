/** How many products have something in common. Each of them holds the same count, so an edit reaches them all. */
export interface Count {
  products: number;
}

/** What a product has in common with others: its noun and, among those, its category and its next word. */
export interface Kin<Shared> {
  noun: Shared;
  category: Shared;
  variety: Shared;
}

/** By noun. */
export type KinCounts = Map<string, Kin<Map<string, Count>>>;

function countIn(counts: Map<string, Count>, key: string, step: 1 | -1): Count {
  const count = counts.get(key) ?? { products: 0 };
  if (count.products === 0) counts.set(key, count);
  count.products += step;
  if (count.products === 0) counts.delete(key);
  return count;
}

/** Counts a product in, or out. */
export function countKin(
  counts: KinCounts,
  { noun, category, variety }: Kin<string>,
  step: 1 | -1,
): Kin<Count> {
  const ofNoun = counts.get(noun) ?? { noun: new Map(), category: new Map(), variety: new Map() };
  const kin = {
    noun: countIn(ofNoun.noun, noun, step),
    category: countIn(ofNoun.category, category, step),
    variety: countIn(ofNoun.variety, variety, step),
  };
  if (kin.noun.products > 0) counts.set(noun, ofNoun);
  else counts.delete(noun);
  return kin;
}

/** From 0 to 1. It is high for a good that the store has many of, in its usual category and its usual variety. */
export function commonness({ noun, category, variety }: Kin<Count>): number {
  const all = noun.products;
  return 0.4 * (all / (all + 3)) + (0.4 * category.products + 0.2 * variety.products) / (all + 1);
}
