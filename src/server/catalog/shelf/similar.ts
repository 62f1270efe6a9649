import { topOf } from "#domain/catalog/category-tree.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { firstSorted } from "#domain/lists/sorted.ts";
import { searchesFor } from "#domain/orders/substitutes.ts";
import { EXACT_MATCH_THRESHOLD } from "#domain/search/threshold.ts";
import { likenessOf } from "#domain/shopping-list/likeness.ts";
import type { Sellable } from "../products/sellable.ts";
import type { Catalog } from "./snapshot.ts";

/** Which of the shelf's products could stand in for a missing one. */

export interface Missing {
  /** In Spanish, as the order has it. */
  name: string;
  /** Undefined once it has been deleted. */
  product: Sellable | undefined;
  isPart: boolean;
}

/** The best first. Sold-out products are left out. */
export function matching(catalog: Catalog, search: string): { product: Sellable; rank: number }[] {
  return catalog
    .search(search)
    .filter(({ product, rank }) => rank > EXACT_MATCH_THRESHOLD && isInStock(product))
    .sort((a, b) => b.rank - a.rank || a.place - b.place);
}

export function canReplace(missing: Missing | undefined, product: Sellable): boolean {
  return product.id !== missing?.product?.id && !(missing?.isPart && isCombo(product));
}

/** A case of beer is beer, but a combo of several things is none of them. */
const isMixed = (product: Sellable | undefined): boolean => (product?.parts.length ?? 0) > 1;

/** `same` has its family and then the same goods. `others` fill the list from its category, then its top one. */
export function similarTo(
  catalog: Catalog,
  missing: Missing,
  count: number,
): { same: Set<Sellable>; others: Sellable[] } {
  const { family, categoryId, price = 0 } = missing.product ?? {};
  const fits = (product: Sellable): boolean =>
    isInStock(product) && canReplace(missing, product) && isMixed(product) === isMixed(missing.product);
  const nearestInPrice = (isAmong: (product: Sellable) => boolean): Sellable[] =>
    firstSorted(
      catalog.products.filter((product) => isAmong(product) && fits(product)),
      count,
      (a, b) => Math.abs(a.price - price) - Math.abs(b.price - price) || a.id - b.id,
    ).slice(0, count);

  const sameGoods = searchesFor(missing.name).flatMap((search) =>
    matching(catalog, search)
      .filter(({ product }) => fits(product))
      .slice(0, 4 * count)
      .filter(({ product, rank }) => likenessOf(search, product.name.es, rank) !== "unlike")
      .map(({ product }) => product),
  );
  const same = new Set([...(family ? nearestInPrice((each) => each.family === family) : []), ...sameGoods]);
  if (!categoryId) return { same, others: [] };
  const top = topOf(categoryId, catalog.allCategories);
  const isCousin = (each: Sellable): boolean =>
    each.categoryId !== categoryId && topOf(each.categoryId, catalog.allCategories) === top;
  const others = [
    ...nearestInPrice((each) => each.categoryId === categoryId && !same.has(each)),
    ...nearestInPrice((each) => isCousin(each) && !same.has(each)),
  ].slice(0, count);
  return { same, others };
}
