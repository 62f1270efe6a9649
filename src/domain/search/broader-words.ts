import { stemsOf } from "./lexicon.ts";
import type { WeighedName } from "./weights.ts";

/**
 * A word, and the nouns of the goods that it also names. Unlike a synonym it goes one way: whoever asks for fish
 * is shown hake, and whoever asks for hake is not shown fish cakes.
 */
const NOUNS_BY_WORD: Record<string, string> = {
  pescado: `bacalao basa cherna claria corvina dorada emperador huachinango jurel lenguado lubina merluza mojarra panga
    pargo robalo salmon serrucho tenca tilapia trucha catfish cod haddock pollock snapper swai trout`,
  marisco: "almeja calamar camaron gamba langosta langostino mejillon pulpo clam lobster mussel shrimp",
  carne: "carnero cerdo cordero puerco res ternera vacuno beef lamb pork",
  embutido: "chorizo jamonada longaniza mortadela salami salchichon",
  vianda: "batata boniato camote malanga name papa patata yuca cassava potato taro",
  grano: "alubia chicharo frijol garbanzo lenteja chickpea lentil",
  pasta: "codito espagueti fideo macarron spaghetti tallarin",
  refresco: "coca fanta pepsi soda sprite tukola",
  frijol: "judia",
  cake: "pastel",
  cloro: "blanqueador",
};

const WORDS_BY_NOUN = new Map(
  Object.entries(NOUNS_BY_WORD).flatMap(([word, nouns]) => [...stemsOf(nouns)].map((noun) => [noun, word])),
);

/** The first word of a Spanish name may be the noun, though a known good follows: Coca Cola. */
export function broaderWordFor({ stems, noun, isEnglish }: WeighedName): string | undefined {
  return WORDS_BY_NOUN.get(stems[noun] ?? "") ?? (isEnglish ? undefined : WORDS_BY_NOUN.get(stems[0] ?? ""));
}
