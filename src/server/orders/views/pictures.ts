import { pictureUrl } from "#domain/catalog/pictures.ts";
import { hasIdIn } from "#server/catalog/products/load-products.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { OrderLineRow } from "../records/tables.ts";

export function firstImage({ pictures }: Pick<ProductRow, "pictures">): string | undefined {
  const id = pictures.find((picture) => picture.id)?.id;
  return id ? pictureUrl(id) : undefined;
}

export type ImageOf = (item: { productId: number | null }) => string | undefined;

/** Today's picture of each line and part. An order keeps no copy. */
export async function readImages(db: Db, lines: OrderLineRow[]): Promise<ImageOf> {
  const ids = lines.flatMap((line) => [line, ...line.parts]).flatMap(({ productId }) => productId ?? []);
  const rows = await db
    .select({ id: products.id, pictures: products.pictures })
    .from(products)
    .where(hasIdIn(ids));
  const images = new Map(rows.map((row) => [row.id, firstImage(row)]));
  return ({ productId }) => images.get(productId ?? 0);
}
