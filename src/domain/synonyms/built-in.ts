import { CLEANING } from "./cleaning.ts";
import { DAIRY_AND_BAKERY } from "./dairy-and-bakery.ts";
import { HOME } from "./home.ts";
import { MEAT_AND_FISH } from "./meat-and-fish.ts";
import { PANTRY } from "./pantry.ts";
import { PHARMACY } from "./pharmacy.ts";
import { PRODUCE } from "./produce.ts";
import { SNACKS_AND_DRINKS } from "./snacks-and-drinks.ts";
import { TOILETRIES } from "./toiletries.ts";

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
