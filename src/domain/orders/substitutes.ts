import type { Quantity, Unit } from "../catalog/quantity.ts";
import { ONE, roundToStep } from "../catalog/quantity.ts";
import { STOP_WORDS } from "../search/lexicon.ts";
import { contentsOf } from "../shopping-list/contents.ts";
import { isGoods } from "../shopping-list/goods.ts";
import { GRAMS_IN } from "../shopping-list/vocabulary.ts";
import { wordsOf } from "../shopping-list/words.ts";

/** What to offer in the place of a missing product, and how much of it. */

/** Searches for the same goods, the narrowest first: "aceite girasol", then "aceite". */
export function searchesFor(name: string): string[] {
  const words = wordsOf(name)
    .filter((word) => /^\p{L}{3,}$/u.test(word) && !STOP_WORDS.has(word))
    .slice(0, 3);
  const noun = words.find(isGoods) ?? words[0];
  return noun ? [...new Set([words.slice(0, 2).join(" "), noun])] : [];
}

export interface Sold {
  /** In Spanish. It may give the pack's size. */
  name: string;
  unit: Unit;
  /** Of one unit. */
  price: number;
}

/** What one unit holds, in each way that is known. */
function sizesOf({ name, unit }: Sold): Record<string, number | undefined> {
  if (unit !== "each") return { g: GRAMS_IN[unit] };
  const { measure, pieces, counts } = contentsOf(name);
  return {
    ...(measure && { [measure.unit]: measure.value }),
    pieces: pieces ?? (counts === "packs" ? 1 : undefined),
  };
}

/** How many units of `other` stand for one of `missing`. */
function ratio(missing: Sold, other: Sold, isSameGoods: boolean): number {
  const [from, to] = [sizesOf(missing), sizesOf(other)];
  const areBothPacks = missing.unit === "each" && other.unit === "each";
  // A kilo of rice is not twenty jars of cumin.
  if (areBothPacks && !isSameGoods) return 1;
  for (const [kind, size] of Object.entries(from)) if (size && to[kind]) return size / to[kind];
  const areBothSingle = areBothPacks && (from.pieces ?? 1) === 1 && (to.pieces ?? 1) === 1;
  return areBothSingle || other.price === 0 ? 1 : missing.price / other.price;
}

/** The same amount, by the sizes that are known, or else the same worth. A tie goes to the smaller. */
export function substituteQuantity(
  missing: Sold & { quantity: Quantity },
  other: Sold & { step: Quantity },
  isSameGoods: boolean,
): Quantity {
  if (missing.unit !== "each" && missing.unit === other.unit) return missing.quantity;
  const exact = Math.round(missing.quantity * ratio(missing, other, isSameGoods));
  return roundToStep(exact - 1, other.unit === "each" ? ONE : other.step);
}
