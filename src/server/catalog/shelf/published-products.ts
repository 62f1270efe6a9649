import { and, eq } from "drizzle-orm";
import { placeAmong } from "#domain/lists/sorted.ts";
import type { Db } from "#server/platform/database/database.ts";
import { remember } from "#server/platform/memo.ts";
import { hasIdIn, loadProducts } from "../products/load-products.ts";
import type { Sellable } from "../products/sellable.ts";
import { withContents } from "../products/sellable.ts";
import { products } from "../products/tables.ts";

/** Never changes its answers, since a request may still be reading an old snapshot. */
export interface PublishedProducts {
  /** In the order of their ids. */
  rows: Sellable[];
  /** Shared between snapshots, so it may have slugs that these rows do not. */
  idsBySlug: Map<string, number>;
  categoryIds: Set<number | null>;
  idsByFamily: Map<string, number[]>;
}

const isPublished = eq(products.isPublished, true);

const placeOf = (rows: Sellable[], id: number): number => placeAmong(rows, (row) => row.id < id);

export function productWithId(rows: Sellable[], id = 0): Sellable | undefined {
  const row = rows[placeOf(rows, id)];
  return row?.id === id ? row : undefined;
}

export function productWithSlug({ rows, idsBySlug }: PublishedProducts, slug: string): Sellable | undefined {
  const row = productWithId(rows, idsBySlug.get(slug));
  return row?.slug === slug ? row : undefined;
}

/** The same map with more in it, unless a slug has passed to another product: then earlier snapshots keep theirs. */
function withSlugsOf(rows: Sellable[], idsBySlug: Map<string, number>): Map<string, number> {
  const isAnyTaken = rows.some(({ id, slug }) => (idsBySlug.get(slug) ?? id) !== id);
  const ids = isAnyTaken ? new Map(idsBySlug) : idsBySlug;
  for (const { id, slug } of rows) ids.set(slug, id);
  return ids;
}

const categoriesOf = (rows: Sellable[]): Set<number | null> => new Set(rows.map((row) => row.categoryId));

function familiesOf(rows: Sellable[]): Map<string, number[]> {
  const families = new Map<string, number[]>();
  for (const { id, family } of rows) if (family) remember(families, family, (): number[] => []).push(id);
  return families;
}

export async function loadPublished(db: Db): Promise<PublishedProducts> {
  const rows = await withContents(db, await loadProducts(db, isPublished));
  return {
    rows,
    idsBySlug: withSlugsOf(rows, new Map()),
    categoryIds: categoriesOf(rows),
    idsByFamily: familiesOf(rows),
  };
}

/** The same as `loadPublished`, when only these products have changed. Every other row stays the same object. */
export async function rereadPublished(
  db: Db,
  earlier: PublishedProducts,
  changedIds: number[],
): Promise<PublishedProducts> {
  if (changedIds.length === 0) return earlier;
  const changed = new Set(changedIds);
  // A combo sells out, and comes back, with its parts.
  const combos = earlier.rows.filter(({ parts }) => parts.some(({ productId }) => changed.has(productId)));
  const ids = [...new Set([...changedIds, ...combos.map(({ id }) => id)])];
  const fresh = await withContents(db, await loadProducts(db, and(isPublished, hasIdIn(ids))));
  const rows = earlier.rows.slice();
  let haveAnyMoved = false;
  let haveFamiliesChanged = false;
  for (const id of ids) {
    const [before, after] = [productWithId(rows, id), productWithId(fresh, id)];
    rows.splice(placeOf(rows, id), before ? 1 : 0, ...(after ? [after] : []));
    haveAnyMoved ||= before?.categoryId !== after?.categoryId;
    haveFamiliesChanged ||= (before?.family ?? null) !== (after?.family ?? null);
  }
  const categoryIds = haveAnyMoved ? categoriesOf(rows) : earlier.categoryIds;
  const idsByFamily = haveFamiliesChanged ? familiesOf(rows) : earlier.idsByFamily;
  return { rows, idsBySlug: withSlugsOf(fresh, earlier.idsBySlug), categoryIds, idsByFamily };
}
