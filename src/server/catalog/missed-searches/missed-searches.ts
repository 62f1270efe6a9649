import { desc, eq, inArray, lt, sql } from "drizzle-orm";
import type { MissedSearch } from "#contract/admin/missed-searches.ts";
import type { ProductPage, ProductQuery } from "#contract/catalog.ts";
import { EXACT_MATCH_THRESHOLD } from "#domain/search/search.ts";
import { MAX_SYNONYM_LENGTH } from "#domain/store/settings-limits.ts";
import { fold } from "#domain/text/text.ts";
import { DAY } from "#domain/time/durations.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type Catalog, currentCatalog } from "../shelf/snapshot.ts";
import { missedSearches, type NewMissedSearch } from "./tables.ts";

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Searches that found nothing, by key, until a job stores them. */
    unsavedMisses: Map<string, NewMissedSearch>;
  }
}

export const MAX_UNSAVED = 200;
export const MAX_KEPT = 500;
const MAX_LISTED = 100;
const KEPT_FOR_MS = 90 * DAY;

const COMMONEST_FIRST = [desc(missedSearches.count), desc(missedSearches.lastSearchedAt), missedSearches.id];

const findsSomething = (catalog: Catalog, text: string): boolean =>
  catalog.bestMatches(text, 1).some(({ isReal }) => isReal);

/** A phone, a carné or a card has six digits or more, however they are spaced. */
const looksPersonal = (text: string): boolean =>
  /@|arroba|gmail|hotmail|yahoo|nauta|\.(com|cu)\b|(\p{N}.*){6}/u.test(text.normalize("NFKC"));

/** Only counts in memory, since browsing writes nothing. Paging, sorting or filtering is not a new search. */
export function noteIfMissed(
  services: Services,
  catalog: Catalog,
  query: ProductQuery,
  found: ProductPage,
): void {
  const { search, order, min, max } = query;
  const isNarrowed =
    query.in_stock || query.on_sale || [order, min, max].some((value) => value !== undefined);
  if (!search || found.data.current_page > 1 || isNarrowed) return;
  if ((found.data.data[0]?.text_rank ?? 0) > EXACT_MATCH_THRESHOLD) return;
  const text = search.toLowerCase().replace(/\s+/g, " ").trim();
  // A longer text could not become a synonym.
  if (text.length > MAX_SYNONYM_LENGTH || looksPersonal(text)) return;
  const key = fold(text);
  if (!/\p{L}{2}/u.test(key) || (query.category && findsSomething(catalog, text))) return;
  const { unsavedMisses } = services;
  const before = unsavedMisses.get(key);
  if (!before && unsavedMisses.size >= MAX_UNSAVED) return;
  unsavedMisses.set(key, { key, text, count: (before?.count ?? 0) + 1, lastSearchedAt: services.now() });
}

/** Adds this process's counts to the stored ones. */
export async function saveMissedSearches({ db, unsavedMisses }: Services): Promise<void> {
  if (unsavedMisses.size === 0) return;
  // Sorted, so that two processes lock their rows in the same order.
  const rows = [...unsavedMisses.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
  unsavedMisses.clear();
  await db
    .insert(missedSearches)
    .values(rows)
    .onConflictDoUpdate({
      target: missedSearches.key,
      set: {
        count: sql`${missedSearches.count} + excluded.count`,
        lastSearchedAt: sql`greatest(${missedSearches.lastSearchedAt}, excluded.last_searched_at)`,
      },
    });
  const rarest = db
    .select({ id: missedSearches.id })
    .from(missedSearches)
    .orderBy(...COMMONEST_FIRST)
    .offset(MAX_KEPT)
    .for("update", { skipLocked: true });
  await db.delete(missedSearches).where(inArray(missedSearches.id, rarest));
}

export async function sweepMissedSearches({ db, now }: Services): Promise<void> {
  await db
    .delete(missedSearches)
    .where(lt(missedSearches.lastSearchedAt, new Date(now().getTime() - KEPT_FOR_MS)));
}

export async function listMissedSearches(services: Services): Promise<MissedSearch[]> {
  await saveMissedSearches(services);
  const catalog = await currentCatalog(services);
  const rows = await services.db
    .select()
    .from(missedSearches)
    .orderBy(...COMMONEST_FIRST);
  const listed: MissedSearch[] = [];
  for (const { id, text, count, lastSearchedAt } of rows) {
    if (listed.length < MAX_LISTED && !findsSomething(catalog, text))
      listed.push({ id, text, count, last_searched_at: lastSearchedAt.toISOString() });
  }
  return listed;
}

export async function dismissMissedSearch(tx: Db, author: Author, id: number): Promise<void> {
  const removed = await tx.delete(missedSearches).where(eq(missedSearches.id, id)).returning();
  // The log outlives the list, and so must not keep what a shopper typed.
  const summary = {
    es: "Descartó una búsqueda sin resultados",
    en: "Dismissed a search that found nothing",
  };
  if (removed.length > 0) await logChange(tx, author, { area: "settings", summary });
}
