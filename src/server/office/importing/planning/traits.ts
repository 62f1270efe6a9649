import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { fold, nameKey } from "#domain/text/text.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { ProductDraft } from "../common/draft.ts";
import { paced } from "../common/pace.ts";

/** A trait is a brand, a colour, a weight or a pack. It joins a name only to tell it from others. */

/** `choice` has a bit for each trait. One that the name has already, or has no room for, is left out. */
function withTraits({ name, traits = [] }: ProductDraft, choice: number): string {
  return traits.reduce((text, trait, at) => {
    const isNew = choice & (1 << at) && fold(trait) && !` ${fold(text)} `.includes(` ${fold(trait)} `);
    return isNew && text.length + trait.length < MAX_TITLE_LENGTH ? `${text} ${trait}` : text;
  }, name.es ?? "");
}

/** What the store may call a row's product, the longest first. Each has the traits of `needed`. */
export function namesOf(draft: ProductDraft, needed = 0): string[] {
  const choices = [...Array(1 << (draft.traits?.length ?? 0)).keys()].reverse();
  return choices.filter((choice) => (choice & needed) === needed).map((choice) => withTraits(draft, choice));
}

/** A row's traits join its name where its namesakes in the list differ in them, or the store has them joined. */
export async function nameByTraits(drafts: ProductDraft[], known: ProductRow[]): Promise<ProductDraft[]> {
  if (!drafts.some(({ traits }) => traits?.length)) return drafts;
  const namesakes = new Map<string, { first: string[]; differing: number }>();
  for await (const { name, traits = [] } of paced(drafts)) {
    const key = nameKey(name.es ?? "");
    const group = namesakes.get(key) ?? { first: traits, differing: 0 };
    for (const [at, trait] of traits.entries())
      if (fold(trait) !== fold(group.first[at] ?? "")) group.differing |= 1 << at;
    namesakes.set(key, group);
  }
  const stored = new Set<string>();
  for await (const { name } of paced(known)) stored.add(nameKey(name.es));
  const named: ProductDraft[] = [];
  for await (const draft of paced(drafts)) {
    const { name, earlier } = draft;
    const names = name.es ? namesOf(draft, namesakes.get(nameKey(name.es))?.differing) : [];
    const es = names.find((text) => stored.has(nameKey(text))) ?? names.at(-1);
    named.push(
      es === name.es
        ? draft
        : { ...draft, name: { ...name, es }, earlier: earlier && { ...earlier, name: name.es } },
    );
  }
  return named;
}
