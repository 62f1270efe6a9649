import { CLEANING } from "./synonyms/cleaning.ts";
import { DAIRY_AND_BAKERY } from "./synonyms/dairy-and-bakery.ts";
import { HOME } from "./synonyms/home.ts";
import { MEAT_AND_FISH } from "./synonyms/meat-and-fish.ts";
import { PANTRY } from "./synonyms/pantry.ts";
import { PHARMACY } from "./synonyms/pharmacy.ts";
import { PRODUCE } from "./synonyms/produce.ts";
import { SNACKS_AND_DRINKS } from "./synonyms/snacks-and-drinks.ts";
import { TOILETRIES } from "./synonyms/toiletries.ts";

const AISLES = [
  PRODUCE,
  MEAT_AND_FISH,
  DAIRY_AND_BAKERY,
  PANTRY,
  SNACKS_AND_DRINKS,
  CLEANING,
  TOILETRIES,
  PHARMACY,
  HOME,
];

/**
 * Phrases that a search takes as the same, in every store: Cuba's first, then Spain's, Mexico's and the English ones.
 * A merchant's change to a group is stored under its key, so a key is never renamed or used again.
 */
export const BUILT_IN_SYNONYMS: Record<string, string[]> = Object.fromEntries(
  AISLES.flatMap((aisle) => Object.entries(aisle)).map(([key, phrases]) => [key, phrases.split(", ")]),
);
