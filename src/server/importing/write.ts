import { getTableColumns, inArray, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { type ProductRow, products } from "../catalog/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { lockProducts } from "../stock/reserve.ts";
import { stockMovements } from "../stock/tables.ts";
import { batchesOf } from "./batches.ts";
import type { KnownProduct } from "./match.ts";
import { IMPORTED_FIELDS, type PlannedProduct } from "./plan.ts";

/** Two imports at once would both create what neither found, so the second waits here for the first. */
export async function loadKnownProducts(tx: Db): Promise<KnownProduct[]> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('jabita.import'))`);
  const { id, sku, slug, importKey, name, price, pictures } = getTableColumns(products);
  return tx.select({ id, sku, slug, importKey, name, price, pictures }).from(products).orderBy(id);
}

/** These products as they are once no sale can change them. */
export async function loadLockedProducts(
  tx: Db,
  ids: number[],
): Promise<Map<number | undefined, ProductRow>> {
  const locked = new Map<number | undefined, ProductRow>();
  for (const batch of batchesOf(ids.toSorted((a, b) => a - b))) {
    await lockProducts(tx, batch);
    for (const row of await tx.select().from(products).where(inArray(products.id, batch)))
      locked.set(row.id, row);
  }
  return locked;
}

const FROM_FILE = Object.fromEntries(
  IMPORTED_FIELDS.map((field) => [field, sql`excluded.${sql.identifier(toSnakeCase(field))}`]),
);

export async function writeProducts(tx: Db, planned: PlannedProduct[], now: Date): Promise<void> {
  for (const batch of batchesOf(planned.filter(({ outcome }) => outcome !== "unchanged"))) {
    const written = await tx
      .insert(products)
      .values(batch.map(({ before, after }) => ({ ...after, id: before?.id, createdAt: now })))
      .onConflictDoUpdate({ target: products.id, set: FROM_FILE })
      .returning({ id: products.id, slug: products.slug, stock: products.stock });

    const oldStock = new Map(batch.map(({ before, after }) => [after.slug, before?.stock]));
    const movements = written
      .map(({ id, slug, stock }) => ({
        productId: id,
        change: (stock ?? 0) - (oldStock.get(slug) ?? 0),
        reason: "import" as const,
        createdAt: now,
      }))
      .filter(({ change }) => change !== 0);
    if (movements.length > 0) await tx.insert(stockMovements).values(movements);
  }
}
