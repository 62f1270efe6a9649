import { bestMatches, type Sales, type SearchIndex } from "./search.ts";

export interface Suggestion {
  slug: string;
  name: string;
  in_stock: boolean;
}

const MAX_SUGGESTIONS = 6;
const MAX_NAME_CHARACTERS = 80;
/** Leaves room for the reply's envelope within 2,000 bytes. */
const MAX_BYTES = 1950;

function clipped(name: string): string {
  const characters = [...name];
  if (characters.length <= MAX_NAME_CHARACTERS) return name;
  return `${characters.slice(0, MAX_NAME_CHARACTERS - 1).join("")}…`;
}

/** What to offer for a text that is still being typed. Loose matches are offered only when none is real. */
export function suggest(
  index: SearchIndex,
  typed: string,
  describe: (id: number) => Suggestion | undefined,
  sales?: Sales,
): Suggestion[] {
  const suggestions = bestMatches(index, typed, MAX_SUGGESTIONS, sales)
    .filter(({ isReal }, _, [best]) => isReal === best?.isReal)
    .flatMap(({ id }) => describe(id) ?? [])
    .map(({ slug, name, in_stock }) => ({ slug, name: clipped(name), in_stock }));
  while (new TextEncoder().encode(JSON.stringify(suggestions)).length > MAX_BYTES) suggestions.pop();
  return suggestions;
}
