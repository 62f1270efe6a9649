import { and, eq } from "drizzle-orm";
import { placeAmong } from "#domain/sorted.ts";
import type { Db } from "../platform/database/database.ts";
import { hasIdIn, loadProducts } from "./load-products.ts";
import { type ProductRow, products } from "./tables.ts";

/** Never changed once made, since a request may still be reading it. */
export interface PublishedProducts {
  /** In the order of their ids. */
  rows: ProductRow[];
  idsBySlug: Map<string, number>;
  categoryIds: Set<number | null>;
}

const isPublished = eq(products.isPublished, true);

const placeOf = (rows: ProductRow[], id: number): number => placeAmong(rows, (row) => row.id < id);

export function productWithId(rows: ProductRow[], id = 0): ProductRow | undefined {
  const row = rows[placeOf(rows, id)];
  return row?.id === id ? row : undefined;
}

function describe(rows: ProductRow[]): PublishedProducts {
  const published: PublishedProducts = { rows, idsBySlug: new Map(), categoryIds: new Set() };
  for (const { id, slug, categoryId } of rows) {
    published.idsBySlug.set(slug, id);
    published.categoryIds.add(categoryId);
  }
  return published;
}

export async function loadPublished(db: Db): Promise<PublishedProducts> {
  return describe(await loadProducts(db, isPublished));
}

/** The same as `loadPublished`, when only these products have changed. Every other row stays the same object. */
export async function rereadPublished(
  db: Db,
  earlier: PublishedProducts,
  ids: number[],
): Promise<PublishedProducts> {
  if (ids.length === 0) return earlier;
  const fresh = await loadProducts(db, and(isPublished, hasIdIn(ids)));
  const rows = earlier.rows.slice();
  let haveAnyMoved = false;
  for (const id of ids) {
    const [before, after] = [productWithId(rows, id), productWithId(fresh, id)];
    rows.splice(placeOf(rows, id), before ? 1 : 0, ...(after ? [after] : []));
    haveAnyMoved ||= before?.slug !== after?.slug || before?.categoryId !== after?.categoryId;
  }
  return haveAnyMoved ? describe(rows) : { ...earlier, rows };
}
