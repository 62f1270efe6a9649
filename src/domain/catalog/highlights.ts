import type { Nested } from "./category-tree.ts";
import { areOneFamily, isInStock, type Listable } from "./listing.ts";

const TILES = 12;
const COMBOS = 4;

/** The top categories that have the most products, in the merchant's order. One alone offers no choice. */
export function tiledCategories<Category extends Nested>(
  products: Pick<Listable, "categoryId">[],
  categories: ReadonlyMap<number, Category>,
): Category[] {
  const sizes = new Map<number | null, number>();
  for (const { categoryId } of products) {
    const top = categories.get(categoryId ?? 0)?.parentId ?? categoryId;
    sizes.set(top, (sizes.get(top) ?? 0) + 1);
  }
  const sizeOf = ({ id }: Category): number => sizes.get(id) ?? 0;
  const tops = [...categories.values()].filter(sizeOf);
  const largest = [...tops].sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, TILES);
  return tops.length > 1 ? tops.filter((top) => largest.includes(top)) : [];
}

/** The newest combos in stock, one of each family. A pack of a single product does not count. */
export function featuredCombos<Product extends Listable & { parts?: readonly unknown[] }>(
  products: Product[],
): Product[] {
  const combos = products.filter((product) => (product.parts?.length ?? 0) > 1 && isInStock(product));
  const featured: Product[] = [];
  for (const combo of combos.reverse())
    if (featured.length < COMBOS && !featured.some((other) => areOneFamily(other, combo)))
      featured.push(combo);
  return featured;
}
