import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { nameKey } from "#domain/text/text.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { ProductDraft } from "../common/draft.ts";
import { excerpt } from "../common/excerpt.ts";
import { groupBy } from "./group-by.ts";
import type { Matching } from "./match.ts";

/** A family's name is its key, so each row's is settled against the store's and the file's other families. */

type Rows = Matching["rows"];

/** "Jabón (2)" is the second family called "Jabón". */
function numbered(name: string, copy: number): string {
  const room = MAX_TITLE_LENGTH - 10;
  return copy === 1 ? name : `${name.length > room ? excerpt(name, 0, room) : name} (${copy})`;
}

/**
 * The family that a parent's variants are in already. They leave it only if the parent has another name by now, and
 * the family has no other product to be parted from.
 */
function keptFamily(rows: Rows, members: Map<string | undefined, ProductRow[]>): string | undefined {
  const stored = rows.find(({ before }) => before?.family)?.before?.family;
  if (!stored) return undefined;
  const isRenamed = rows.every(({ draft, before }) => !before?.family || draft.name.es !== before.name.es);
  const own = rows.filter(({ before }) => before?.family === stored).length;
  const isSameName = [stored, stored.replace(/ \(\d+\)$/, "")].includes(rows[0]?.draft.family ?? "");
  return isSameName || !isRenamed || own < (members.get(nameKey(stored))?.length ?? 0) ? stored : undefined;
}

/** The family of each row that names one, as the store will spell it. */
export async function nameFamilies(rows: Rows, known: ProductRow[]): Promise<Map<ProductDraft, string>> {
  const names = new Map<ProductDraft, string>();
  const variants = rows.filter(({ draft }) => draft.family);
  if (variants.length === 0) return names;
  const members = await groupBy(known, ({ family }) => family && nameKey(family));

  const typed = await groupBy(variants, ({ draft }) => (draft.parent ? null : nameKey(draft.family ?? "")));
  for (const [key, group] of typed) {
    const spelling = members.get(key)?.[0]?.family ?? group[0]?.draft.family ?? "";
    for (const { draft, before } of group)
      names.set(draft, before?.family && nameKey(before.family) === key ? before.family : spelling);
  }

  const taken = new Set(members.keys());
  const copies = new Map<string, number>();
  const freeName = (name: string, own: string | null | undefined): string => {
    if (own && nameKey(own) === nameKey(name)) return name;
    let copy = copies.get(nameKey(name)) ?? 1;
    while (taken.has(nameKey(numbered(name, copy)))) copy++;
    copies.set(nameKey(name), copy);
    taken.add(nameKey(numbered(name, copy)));
    return numbered(name, copy);
  };
  for (const group of (await groupBy(variants, ({ draft }) => draft.parent)).values()) {
    const own = group.find(({ before }) => before?.family)?.before?.family;
    const name = keptFamily(group, members) ?? freeName(group[0]?.draft.family ?? "", own);
    for (const { draft } of group) names.set(draft, name);
  }
  return names;
}
