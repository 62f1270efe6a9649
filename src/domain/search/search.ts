import type { SearchIndex } from "./build-index.ts";
import { standingsOf } from "./plainness.ts";
import { eachRanked } from "./rank.ts";
import type { Sales } from "./sales.ts";
import { EXACT_MATCH_THRESHOLD } from "./threshold.ts";

export { buildSearchIndex, type SearchIndex } from "./build-index.ts";
export type { SearchDocument } from "./documents.ts";
export { EXACT_MATCH_THRESHOLD, eachRanked, type Sales };

/** The rank of each product found, by id. `docs/search.md` has the rules. */
export function search(index: SearchIndex, query: string, sales?: Sales): Map<number, number> {
  const { ids } = standingsOf(index);
  const ranks = new Map<number, number>();
  eachRanked(index, query, (place, rank) => ranks.set(ids[place] ?? 0, rank), sales);
  return ranks;
}

export interface BestMatch {
  id: number;
  isReal: boolean;
}

/** The first few in the shop's order: real matches, then what is in stock, then by rank. A family counts once. */
export function bestMatches(index: SearchIndex, query: string, count: number, sales?: Sales): BestMatch[] {
  const best: (BestMatch & { merit: number; family?: string })[] = [];
  eachRanked(
    index,
    query,
    (place, rank) => {
      const { id = 0, isSoldOut = false, family } = index.products[place] ?? {};
      const isReal = rank > EXACT_MATCH_THRESHOLD;
      // Equals keep the catalogue's order.
      const merit = Number(isReal) * 4 + Number(!isSoldOut) * 2 + rank - place * 1e-13;
      if (best.length === count && merit < (best[count - 1]?.merit ?? 0)) return;
      const relative = family ? best.find((other) => other.family === family) : undefined;
      if (!relative) best.push({ id, isReal, merit, family });
      else if (merit > relative.merit) Object.assign(relative, { id, isReal, merit });
      best.sort((a, b) => b.merit - a.merit).splice(count);
    },
    sales,
  );
  return best.map(({ id, isReal }) => ({ id, isReal }));
}
