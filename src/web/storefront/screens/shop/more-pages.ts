import type { ProductPage } from "#contract/catalog.ts";

/** One list, whose `current_page` is its last. A product that has moved to the next page meanwhile is not repeated. */
export function joinPages(list: ProductPage, next: ProductPage): ProductPage {
  const { data: shown, from } = list.data;
  const { data: added, last_page, total } = next.data;
  if (added.length === 0) return { ...list, data: { ...list.data, last_page, total } };
  const data = [...shown, ...added.filter(({ id }) => !shown.some((product) => product.id === id))];
  return { ...next, data: { ...next.data, data, from } };
}
