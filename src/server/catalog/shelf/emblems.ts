import { emblemsIn, productEmblem } from "#domain/emblems/choose.ts";
import type { Emblem } from "#domain/emblems/words.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { CategoryRow, ProductRow } from "../products/tables.ts";

type CategoryEmblems = ReadonlyMap<number, readonly Emblem[]>;

const emblemsOfName = oncePer((name: MerchantText) => emblemsIn(name));

/** By each category's id. One whose name says nothing takes its parent's. */
export const categoryEmblems: (categories: ReadonlyMap<number, CategoryRow>) => CategoryEmblems = oncePer(
  (categories) =>
    new Map(
      [...categories.values()].map(({ id, name, parentId }) => {
        const own = emblemsOfName(name);
        const parent = categories.get(parentId ?? 0);
        return [id, own.length === 0 && parent ? emblemsOfName(parent.name) : own];
      }),
    ),
);

export function categoryEmblem(id: number, terms: VisitorTerms): Emblem | undefined {
  return terms.categoryEmblems?.get(id)?.[0];
}

/** The drawing for a product with no picture. */
export function emblemOf(product: ProductRow, terms: VisitorTerms): Emblem | undefined {
  if (product.parts.length > 1) return "combo";
  const ofCategory = terms.categoryEmblems?.get(product.categoryId ?? 0) ?? [];
  return productEmblem(emblemsOfName(product.name)[0], ofCategory);
}
