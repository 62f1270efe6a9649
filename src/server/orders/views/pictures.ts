import { firstImage } from "#server/catalog/products/combo-picture.ts";
import { productsById } from "#server/catalog/products/sellable.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { OrderLineRow } from "../records/tables.ts";

export type ImageOf = (item: { productId: number | null }) => string | undefined;

/** Today's picture of each line and part. An order keeps no copy. */
export async function readImages(db: Db, lines: OrderLineRow[]): Promise<ImageOf> {
  const ids = lines.flatMap((line) => [line, ...line.parts]).flatMap(({ productId }) => productId ?? []);
  const found = await productsById(db, [...new Set(ids)]);
  return ({ productId }) => {
    const product = found.get(productId ?? 0);
    return product && firstImage(product);
  };
}
