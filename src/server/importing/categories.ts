import { eq } from "drizzle-orm";
import { type CategoryRow, categories } from "../catalog/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { batchesOf } from "./batches.ts";
import type { DraftText } from "./draft.ts";
import { nameKey } from "./match.ts";

export interface CategoryIndex {
  /** The id of the category so named. Of two with one name, a product stays in its own. */
  idOf(name: string, currentId: number | null): number | null;
  /** Those whose English name the file changed. */
  translated: Set<number>;
}

/** Creates the categories that the store lacks, after its own, and stores the English names that are given. */
export async function ensureCategories(tx: Db, wanted: DraftText[]): Promise<CategoryIndex> {
  const rows = await tx.select().from(categories).orderBy(categories.id);
  const byKey = new Map<string, CategoryRow>(rows.toReversed().map((row) => [nameKey(row.name.es), row]));

  const named = new Map<string, { es: string; english: Set<string> }>();
  for (const { es, en } of wanted) {
    if (!es) continue;
    const entry = named.get(nameKey(es)) ?? { es, english: new Set() };
    named.set(nameKey(es), entry);
    if (en) entry.english.add(en);
  }

  const translated = new Set<number>();
  const missing: (typeof categories.$inferInsert)[] = [];
  const lastPosition = rows.reduce((last, { position }) => Math.max(last, position), 0);
  for (const [key, { es, english }] of named) {
    const row = byKey.get(key);
    const [en] = english;
    if (!row) missing.push({ name: { es, en }, position: lastPosition + missing.length + 1 });
    else if (en && !english.has(row.name.en ?? "")) {
      await tx
        .update(categories)
        .set({ name: { ...row.name, en } })
        .where(eq(categories.id, row.id));
      translated.add(row.id);
    }
  }
  for (const batch of batchesOf(missing)) {
    for (const row of await tx.insert(categories).values(batch).returning())
      byKey.set(nameKey(row.name.es), row);
  }

  const keyById = new Map<number | null, string>(rows.map((row) => [row.id, nameKey(row.name.es)]));
  return {
    translated,
    idOf(name, currentId) {
      const key = nameKey(name);
      return keyById.get(currentId) === key ? currentId : (byKey.get(key)?.id ?? null);
    },
  };
}
