import { ONE, type Quantity, roundToStep } from "../catalog/quantity.ts";
import { stemOf } from "../search/word-forms.ts";
import type { Amount, Doubt } from "./amounts.ts";
import { MANY, NEAR, PRICE_LIKE } from "./packs.ts";
import { GRAMS_IN } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

/** How much of a weighed product an amount is. */

export interface Weighed {
  unit: "lb" | "kg";
  step: Quantity;
}

export type WeightNote =
  Doubt | "no_amount" | "range" | "large" | "rounded" | "not_a_weight" | "by_the_piece";

export interface Weight {
  quantity: Quantity;
  note?: WeightNote;
  isDoubtful?: boolean;
  /** When rounded: what was asked for, in the product's unit. */
  asked?: Quantity;
}

const USUAL_PIECE = 150;
const SLICE = 30;
/** Rough weights of one piece, in grams. A line that rests on them is always flagged. */
const PIECES = new Map(
  Object.entries({
    50: "ajo aji limon lima camaron croqueta lemon lime",
    100: "ala alita chorizo salchicha zanahoria guayaba mandarina wing sausage carrot",
    150: "bistec bistece filete chuleta costilla tomate cebolla papa patata pimiento naranja manzana steak chop tomato onion potato",
    250: "muslo contramuslo pechuga platano boniato malanga pepino remolacha banana",
    400: "yuca mango aguacate berenjena pescado avocado",
    1500: "pollo calabaza pina col frutabomba papaya chicken",
    4000: "pierna pernil melon sandia",
  }).flatMap(([grams, nouns]) => nouns.split(" ").map((noun) => [stemOf(noun), Number(grams)] as const)),
);

function fromGrams(grams: number, { unit, step }: Weighed): Weight {
  const asked = Math.round((grams * ONE) / GRAMS_IN[unit]);
  // Between two steps as near, the smaller.
  const quantity = roundToStep(asked - 0.5, step);
  if (quantity === asked) return { quantity };
  return { quantity, asked, note: "rounded", isDoubtful: Math.abs(quantity / asked - 1) > NEAR };
}

function guessed(grams: number, sold: Weighed, note: WeightNote): Weight {
  return { quantity: fromGrams(grams, sold).quantity, note, isDoubtful: true };
}

function forAmount(amount: Amount, query: string, sold: Weighed): Weight {
  const { value, unit, each, mayBeWhole, mayBePrice, or } = amount;
  const one = GRAMS_IN[sold.unit];
  if (unit === "g") return fromGrams(value, sold);
  if (each?.unit === "g")
    return mayBeWhole && value > 1
      ? guessed(each.value, sold, "unclear")
      : fromGrams(value * each.value, sold);
  if (or?.unit === "g") return guessed(or.value, sold, "unclear");
  if (mayBePrice && value > PRICE_LIKE) return guessed(one, sold, "unclear");
  if (unit === "portion") return guessed(value * SLICE, sold, "by_the_piece");
  const piece = PIECES.get(stemOf(wordsOf(query)[0] ?? ""));
  if (unit === "piece" || (unit === "count" && piece))
    return guessed(value * (piece ?? USUAL_PIECE), sold, "by_the_piece");
  // "3 de cerdo" is how one asks for 3 pounds. A larger number counts something smaller.
  return guessed(unit === "ml" || value > PRICE_LIKE ? one : value * one, sold, "not_a_weight");
}

/** `query` is what the shopper called the goods. */
export function weightFor(amount: Amount | undefined, query: string, sold: Weighed): Weight {
  if (!amount) return { quantity: roundToStep(ONE, sold.step), note: "no_amount" };
  const weight = forAmount(amount, query, sold);
  const { quantity } = weight;
  if (amount.doubt) return { quantity, note: amount.doubt, isDoubtful: true };
  if (weight.isDoubtful) return weight;
  if (quantity > MANY * ONE) return { quantity, note: "large", isDoubtful: true };
  return amount.isRange && !weight.note ? { quantity, note: "range" } : weight;
}
