import type { ListedProduct } from "#contract/catalog.ts";

const MOST_SHOWINGS = 2;

/** Gives a filter to call once for each section. It drops what two earlier sections show. A family is one product. */
export function repeatFilter(): <Item extends ListedProduct>(products?: Item[]) => Item[] {
  const showings = new Map<string | number, number>();
  return (products = []) =>
    products.filter(({ id, family }) => {
      const count = (showings.get(family ?? id) ?? 0) + 1;
      showings.set(family ?? id, count);
      return count <= MOST_SHOWINGS;
    });
}
