import { lockWithParts, productsById } from "#server/catalog/products/sellable.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Item, OrderLineRow } from "./tables.ts";

/**
 * A product's unit may change once its orders are closed, and pounds must not go back to a stock of pieces.
 * Locks the lines' products, and gives a way to find the item of a line that is sold by another unit now.
 */
export async function readChangedUnits(
  tx: Db,
  lines: OrderLineRow[],
): Promise<(line: OrderLineRow) => Item | undefined> {
  const itemsOf = (line: OrderLineRow): Item[] => [line, ...line.parts];
  const ids = lines.flatMap(itemsOf).flatMap(({ productId }) => productId ?? []);
  await lockWithParts(tx, ids);
  const found = await productsById(tx, ids);
  return (line) =>
    itemsOf(line).find(({ productId, unit }) => (found.get(productId ?? 0)?.unit ?? unit) !== unit);
}
