export const TOP_SALES_LEVEL = 9;

/** How well each product that has sold sells, by its id: from 1 to `TOP_SALES_LEVEL`. */
export type Sales = ReadonlyMap<number, number>;

/** Levels against the best seller, so that neither a rank nor a saved catalogue tells how much the store sells. */
export function salesLevelsOf(ordersById: [id: number, orders: number][]): Sales {
  const most = ordersById.reduce((highest, [, orders]) => Math.max(highest, orders), 1);
  return new Map(
    ordersById.map(([id, orders]) => [
      id,
      Math.ceil(TOP_SALES_LEVEL * (Math.log1p(orders) / Math.log1p(most))),
    ]),
  );
}
