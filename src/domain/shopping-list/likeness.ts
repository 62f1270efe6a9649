import { STOP_WORDS } from "../search/lexicon.ts";
import { stemOf } from "../search/word-forms.ts";
import { isGoods } from "./goods.ts";
import { AISLES } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

/** A `weak` match is proposed with a flag. One that is `unlike` is only offered. */
export type Likeness = "sure" | "weak" | "unlike";

/** Search's ranks when the query is the product's noun, another word of its name, or a word of its aisle. */
const RANK = { noun: 0.75, name: 0.55, aisle: 0.35 };

/** How far a real match can be taken for what was asked for. */
export function likenessOf(query: string, name: string, rank: number): Likeness {
  const words = wordsOf(query).filter((word) => !STOP_WORDS.has(word));
  const stems = new Set(wordsOf(name).map(stemOf));
  const lacking = words.filter((word) => !stems.has(stemOf(word)));
  // Search passes over a number that a name lacks: "leche 3%", "culeros talla 4".
  const lacksNumber = lacking.some((word) => /\d/.test(word));
  if (rank < RANK.aisle) return "unlike";
  // A brand ranks as low as an ingredient does, and yoghurt is no answer to "fresas".
  if (rank < RANK.name) return lacking.length > 0 || isGoods(words[0]) ? "unlike" : "weak";
  if (lacksNumber || words.every((word) => AISLES.has(word))) return "weak";
  // Each word after the noun lowers the rank, though the name has them all.
  return rank >= RANK.noun || (words.length > 1 && lacking.length === 0) ? "sure" : "weak";
}
