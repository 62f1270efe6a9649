import { desc } from "drizzle-orm";
import type { SynonymGroup } from "#contract/admin/synonyms.ts";
import { BUILT_IN_SYNONYMS } from "#domain/synonyms/built-in.ts";
import type { Db } from "#server/platform/database/database.ts";
import { versioned } from "#server/platform/http/versions.ts";
import { synonymGroups } from "./tables.ts";

export function presentGroup(key: string, words: string[]): SynonymGroup {
  return versioned({ key, words, is_built_in: Object.hasOwn(BUILT_IN_SYNONYMS, key) });
}

/** The groups in force: the merchant's own, then the built-in ones as the merchant left them. */
export async function loadSynonyms(db: Db): Promise<SynonymGroup[]> {
  const rows = await db.select().from(synonymGroups).orderBy(desc(synonymGroups.id));
  const stored = rows.map(({ key, words }) => presentGroup(key, words));
  const builtIn = Object.entries(BUILT_IN_SYNONYMS).map(
    ([key, words]) => stored.find((group) => group.key === key) ?? presentGroup(key, words),
  );
  return [...stored.filter((group) => !group.is_built_in), ...builtIn].filter(
    ({ words }) => words.length > 0,
  );
}
