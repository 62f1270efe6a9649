import { WEIGHT } from "./weights.ts";

/** How a combo is found by the names of its parts. */

export interface PartStems {
  /** The words for the thing itself. */
  nouns: string[];
  others: string[];
}

/** Above a description's weight, so the match is real, and under a category's, so the thing itself comes first. */
export function weightInCombo(weightInPart: number): number {
  return weightInPart > WEIGHT.category ? WEIGHT.description + 0.15 * weightInPart : WEIGHT.description;
}

/** A soap and a "champú de coco" do not make a "jabón de coco". A soap and a shampoo do answer "jabón y champú". */
export function mixesParts(parts: PartStems[] | undefined, wanted: Set<string>): boolean {
  if (!parts) return false;
  const named = parts.filter(({ nouns }) => nouns.some((stem) => wanted.has(stem)));
  const answered = new Set(named.flatMap(({ nouns, others }) => [...nouns, ...others]));
  return parts.some(({ others }) => others.some((stem) => wanted.has(stem) && !answered.has(stem)));
}
