import type { MerchantText } from "#domain/text/language.ts";
import { nameKey } from "#domain/text/text.ts";
import type { NamedCategory } from "#server/catalog/products/categories.ts";
import type { DraftText } from "../common/draft.ts";
import { paced } from "../common/pace.ts";

export interface CategoryPlan {
  /** The id of the category so named. Of two with one name, a product stays in its own. */
  idOf(name: string, currentId: number | null): number | null;
  /** The categories that the store lacks. Until they are stored, their ids are -1, -2 and so on. */
  missing: NamedCategory[];
  /** The categories whose English name the file changes, with the new name. */
  translated: Map<number | null, MerchantText>;
  before: Map<number | null, MerchantText>;
  after: Map<number | null, MerchantText>;
}

export async function planCategories(rows: NamedCategory[], wanted: DraftText[]): Promise<CategoryPlan> {
  const byKey = new Map(rows.toReversed().map((row) => [nameKey(row.name.es), row]));

  const named = new Map<string, { es: string; english: Set<string> }>();
  for await (const { es, en } of paced(wanted)) {
    if (!es) continue;
    const key = nameKey(es);
    const entry = named.get(key) ?? { es, english: new Set() };
    named.set(key, entry);
    if (en) entry.english.add(en);
  }

  const translated: CategoryPlan["translated"] = new Map();
  const missing: NamedCategory[] = [];
  for (const [key, { es, english }] of named) {
    const row = byKey.get(key);
    const [en] = english;
    if (!row) {
      const category = { id: -missing.length - 1, name: { es, en } };
      missing.push(category);
      byKey.set(key, category);
    } else if (en && !english.has(row.name.en ?? "")) translated.set(row.id, { ...row.name, en });
  }

  const names = (list: NamedCategory[]): CategoryPlan["before"] =>
    new Map(list.map(({ id, name }) => [id, name]));
  const keyById = new Map<number | null, string>(rows.map((row) => [row.id, nameKey(row.name.es)]));
  return {
    missing,
    translated,
    before: names(rows),
    after: new Map([...names([...rows, ...missing]), ...translated]),
    idOf(name, currentId) {
      const key = nameKey(name);
      return keyById.get(currentId) === key ? currentId : (byKey.get(key)?.id ?? null);
    },
  };
}
