import { inLanguage, type Language, type MerchantText } from "../text/language.ts";

/** Categories are one level deep: a subcategory's parent has no parent. */

export interface Nested {
  id: number;
  /** Null or missing for a top category. */
  parentId?: number | null;
}

export type CategoriesById<Category = Pick<Nested, "parentId">> = Pick<ReadonlyMap<number, Category>, "get">;

/** Whether a product of `categoryId` belongs to `wanted`: it is that category, or one of its subcategories. */
export function isUnder(categoryId: number | null, wanted: number, categories: CategoriesById): boolean {
  return categoryId === wanted || categories.get(categoryId ?? 0)?.parentId === wanted;
}

/** A top category alone, or a subcategory after its parent. Empty for no category. */
export function branchOf<Category extends Pick<Nested, "parentId">>(
  categoryId: number | null,
  categories: CategoriesById<Category>,
): Category[] {
  const category = categories.get(categoryId ?? 0);
  return [categories.get(category?.parentId ?? 0), category].filter((each) => each !== undefined);
}

/** "Bebidas › Maltas", since two subcategories may share a name. */
export function branchName(branch: { name: MerchantText }[], language: Language): string {
  return branch.map(({ name }) => inLanguage(name, language)).join(" › ");
}

/** The category itself, unless it has a parent. */
export function topOf(categoryId: number | null, categories: CategoriesById): number | null {
  return categories.get(categoryId ?? 0)?.parentId ?? categoryId;
}

/** Each top category followed by its subcategories, and otherwise as given. */
export function inTreeOrder<Category extends Nested>(categories: Category[]): Category[] {
  const branches = new Map<number, Category[]>();
  for (const category of categories) if (!category.parentId) branches.set(category.id, [category]);
  for (const category of categories) branches.get(category.parentId ?? 0)?.push(category);
  return [...branches.values()].flat();
}

/** The top category that `id` is or belongs to, then its subcategories. Undefined if there is no such category. */
export function aisleOf<Category extends Nested>(
  id: number | undefined,
  categories: ReadonlyMap<number, Category>,
): Category[] | undefined {
  const top = categories.get(categories.get(id ?? 0)?.parentId ?? id ?? 0);
  return top && [top, ...[...categories.values()].filter(({ parentId }) => parentId === top.id)];
}
