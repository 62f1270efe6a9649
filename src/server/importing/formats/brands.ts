import { MAX_TITLE_LENGTH } from "#domain/product-limits.ts";
import { fold, nameKey } from "#domain/text.ts";
import type { ProductRow } from "../../catalog/tables.ts";
import type { ProductDraft } from "../draft.ts";
import { paced } from "../pace.ts";

/** Undefined if the name has the brand already, or no room for it. */
export function withBrand(name: string | undefined, brand: string | undefined): string | undefined {
  if (!name || !fold(brand ?? "") || ` ${fold(name)} `.includes(` ${fold(brand ?? "")} `)) return undefined;
  const branded = `${name} ${brand}`;
  return branded.length > MAX_TITLE_LENGTH ? undefined : branded;
}

/** A row's brand joins its name where the list has that name in other brands, or the store has it joined. */
export async function nameByBrand(drafts: ProductDraft[], known: ProductRow[]): Promise<ProductDraft[]> {
  if (!drafts.some(({ brandedName }) => brandedName)) return drafts;
  const brands = new Map<string, Set<string>>();
  for await (const { name, brandedName = "" } of paced(drafts)) {
    const key = nameKey(name.es ?? "");
    brands.set(key, (brands.get(key) ?? new Set<string>()).add(nameKey(brandedName)));
  }
  const stored = new Set<string>();
  for await (const { name } of paced(known)) stored.add(nameKey(name.es));
  const named: ProductDraft[] = [];
  for await (const draft of paced(drafts)) {
    const { name, brandedName, earlier } = draft;
    const isNeeded =
      brandedName && (stored.has(nameKey(brandedName)) || brands.get(nameKey(name.es ?? ""))?.size !== 1);
    if (isNeeded)
      named.push({
        ...draft,
        name: { ...name, es: brandedName },
        earlier: earlier && { ...earlier, name: name.es },
      });
    else named.push(draft);
  }
  return named;
}
