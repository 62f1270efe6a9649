import type { Nested } from "./category-tree.ts";
import { areOneFamily, isInStock, type Listable } from "./listing.ts";

const TILES = 12;
const COMBOS = 4;
/** Enough for the home page once it has dropped those that its other sections show. */
const ASSORTMENT = 24;

type Filed = Pick<Listable, "categoryId">;

/** The first of each category, then the second of each, for that many rounds. */
export function spreadOverCategories<Product extends Filed>(
  products: Product[],
  roundCount: number,
): Product[] {
  const taken = new Map<number | null, number>();
  const rounds: Product[][] = Array.from({ length: roundCount }, () => []);
  for (const product of products) {
    const round = taken.get(product.categoryId) ?? 0;
    taken.set(product.categoryId, round + 1);
    rounds[round]?.push(product);
  }
  return rounds.flat();
}

/** A sample of the whole store, from its largest categories first. A family counts once, and what is sold out goes last. */
export function assortmentOf<Product extends Listable>(products: Product[]): Product[] {
  const sizes = new Map<number | null, number>();
  for (const { categoryId } of products) sizes.set(categoryId, (sizes.get(categoryId) ?? 0) + 1);
  const sizeOf = ({ categoryId }: Product): number => sizes.get(categoryId) ?? 0;
  const inStock = products.filter(isInStock).sort((a, b) => sizeOf(b) - sizeOf(a));
  const soldOut = products.filter((product) => !isInStock(product));
  return oneOfEachFamily([...spreadOverCategories(inStock, ASSORTMENT), ...soldOut], ASSORTMENT);
}

function oneOfEachFamily<Product extends Listable>(products: Product[], count: number): Product[] {
  const chosen: Product[] = [];
  for (const product of products)
    if (chosen.length < count && !chosen.some((other) => areOneFamily(other, product))) chosen.push(product);
  return chosen;
}

/** The top categories that have the most products, in the merchant's order. One alone offers no choice. */
export function tiledCategories<Category extends Nested>(
  products: Filed[],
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
export function featuredCombos<Product extends Listable & { contents: readonly unknown[] }>(
  products: Product[],
): Product[] {
  const combos = products.filter((product) => product.contents.length > 1 && isInStock(product));
  return oneOfEachFamily(combos.reverse(), COMBOS);
}
