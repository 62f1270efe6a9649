import { and, eq } from "drizzle-orm";
import { placeAmong } from "#domain/lists/sorted.ts";
import type { Db } from "#server/platform/database/database.ts";
import { hasIdIn, loadProducts } from "../products/load-products.ts";
import { type ProductRow, products } from "../products/tables.ts";

/** Never changes its answers, since a request may still be reading an old snapshot. */
export interface PublishedProducts {
  /** In the order of their ids. */
  rows: ProductRow[];
  /** Shared between snapshots, so it may have slugs that these rows do not. */
  idsBySlug: Map<string, number>;
  categoryIds: Set<number | null>;
}

const isPublished = eq(products.isPublished, true);

const placeOf = (rows: ProductRow[], id: number): number => placeAmong(rows, (row) => row.id < id);

export function productWithId(rows: ProductRow[], id = 0): ProductRow | undefined {
  const row = rows[placeOf(rows, id)];
  return row?.id === id ? row : undefined;
}

export function productWithSlug(
  { rows, idsBySlug }: PublishedProducts,
  slug: string,
): ProductRow | undefined {
  const row = productWithId(rows, idsBySlug.get(slug));
  return row?.slug === slug ? row : undefined;
}

/** The same map with more in it, unless a slug has passed to another product: then earlier snapshots keep theirs. */
function withSlugsOf(rows: ProductRow[], idsBySlug: Map<string, number>): Map<string, number> {
  const isAnyTaken = rows.some(({ id, slug }) => (idsBySlug.get(slug) ?? id) !== id);
  const ids = isAnyTaken ? new Map(idsBySlug) : idsBySlug;
  for (const { id, slug } of rows) ids.set(slug, id);
  return ids;
}

const categoriesOf = (rows: ProductRow[]): Set<number | null> => new Set(rows.map((row) => row.categoryId));

export async function loadPublished(db: Db): Promise<PublishedProducts> {
  const rows = await loadProducts(db, isPublished);
  return { rows, idsBySlug: withSlugsOf(rows, new Map()), categoryIds: categoriesOf(rows) };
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
    haveAnyMoved ||= before?.categoryId !== after?.categoryId;
  }
  const categoryIds = haveAnyMoved ? categoriesOf(rows) : earlier.categoryIds;
  return { rows, idsBySlug: withSlugsOf(fresh, earlier.idsBySlug), categoryIds };
}
