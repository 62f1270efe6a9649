import { areOneFamily, isInStock } from "#domain/catalog/listing.ts";
import { MINUTE } from "#domain/time/durations.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import type { Catalog } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { oncePer } from "#server/platform/memo.ts";

/** A ranking drawn from fewer rows than this is quick enough to make for each request. */
export const MANY_RANKED_ROWS = 1000;
export const RANKING_KEPT_MINUTES = 5;

interface Kept<Row> {
  ranking?: Promise<Row[]>;
  madeAt: number;
}

/**
 * Keeps a large store's ranking for some minutes. It holds ids and tallies only: what a shopper sees
 * of each product comes from the catalogue. Each row's `count` is how many rows of the database it sums.
 */
export function keptRanking<Row extends { count: number }>(
  rank: (db: Db, now: Date) => Promise<Row[]>,
): (db: Db, now: Date) => Promise<Row[]> {
  const keptFor = oncePer((_: Db): Kept<Row> => ({ madeAt: 0 }));
  return async (db, now) => {
    const kept = keptFor(db);
    const age = now.getTime() - kept.madeAt;
    if (kept.ranking && Math.abs(age) < RANKING_KEPT_MINUTES * MINUTE) return kept.ranking;

    const ranking = rank(db, now);
    // When a kept ranking runs out, all requests share the new one.
    if (kept.ranking) Object.assign(kept, { ranking, madeAt: now.getTime() });
    let isLarge = false;
    try {
      isLarge = (await ranking).reduce((rows, { count }) => rows + count, 0) >= MANY_RANKED_ROWS;
      return ranking;
    } finally {
      Object.assign(kept, { ranking: isLarge ? ranking : undefined, madeAt: now.getTime() });
    }
  };
}

/** The best of a ranking that deserve a place and can be bought now, with one variant of a family. */
export function firstInStock<Row extends { productId: number | null }>(
  ranking: Row[],
  { byId }: Catalog,
  size: number,
  deserves: (row: Row) => boolean,
): { row: Row; product: Sellable }[] {
  const first: { row: Row; product: Sellable }[] = [];
  for (const row of ranking) {
    const product = deserves(row) && byId.get(row.productId ?? 0);
    if (!product || !isInStock(product) || first.some((shown) => areOneFamily(shown.product, product)))
      continue;
    first.push({ row, product });
    if (first.length === size) break;
  }
  return first;
}
