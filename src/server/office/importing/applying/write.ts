import { and, DrizzleQueryError, type SQL, sql } from "drizzle-orm";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { changeWithCounts, createWithCounts } from "#server/catalog/inventory/adjust.ts";
import { writeCategories } from "#server/catalog/products/categories.ts";
import { hasIdIn } from "#server/catalog/products/load-products.ts";
import { products } from "#server/catalog/products/tables.ts";
import { lockProducts } from "#server/catalog/products/write.ts";
import { catalogCacheOf } from "#server/catalog/shelf/snapshot.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { inBatches } from "../common/pace.ts";
import { loadCatalogMark } from "../planning/stored-catalog.ts";
import { loadSalesSince } from "../stock/sales-since.ts";
import type { Staged } from "./stage.ts";

class StalePlan extends Error {}

/** A unique value was taken, a category was deleted, a new combo got stock, or a product that it publishes got a price of zero. */
const CONFLICT_CODES = ["23505", "23503", "23514"];

/** Whether the write failed because the catalogue changed after the plan was made. */
export function isStalePlan(error: unknown): boolean {
  const cause = error instanceof DrizzleQueryError ? error.cause : undefined;
  return (
    error instanceof StalePlan ||
    Boolean(cause && "code" in cause && CONFLICT_CODES.includes(String(cause.code)))
  );
}

/** The staged rows of one statement: those whose `key` is in this part of the sorted `keys`. */
function among(batch: string, key: "position" | "product_id", keys: number[]): SQL {
  return sql`batch = ${batch} and ${sql.identifier(key)} between ${keys[0]} and ${keys.at(-1)}`;
}

/** The one transaction of an import, which has locked the catalogue's names. */
export async function writeStaged(services: Services, tx: Db, staged: Staged, author: Author): Promise<void> {
  const { batch, columns } = staged;
  const rowsWhere = (which: SQL): SQL =>
    sql`select product_id, position, patch from import_staged where ${which}`;
  if ((await loadCatalogMark(tx)) !== staged.catalogMark) throw new StalePlan();
  await catalogCacheOf(services.db).changeMany(tx, async () => {
    await writeCategories(tx, staged.newCategories, staged.changedCategories);
    // New products first: on a server, no order waits until the old ones are locked.
    for await (const positions of inBatches(staged.newPositions)) {
      const rows = rowsWhere(sql`${among(batch, "position", positions)} and product_id is null`);
      await createWithCounts(tx, author, { rows, columns: staged.hasIds ? ["id", ...columns] : columns });
    }
    if (staged.changedIds.length === 0) return;
    await holdChanged(tx, staged);
    for await (const ids of inBatches(staged.changedIds))
      await changeWithCounts(tx, author, { rows: rowsWhere(among(batch, "product_id", ids)), columns });
    await checkNewUnits(services, tx, staged.changingUnit);
  });
}

/** An order or a delivery may have come since the plan. None can now: the products are locked. */
async function checkNewUnits({ productsInOpenOrders }: Services, tx: Db, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const fractions = await tx.$count(products, and(hasIdIn(ids), sql`unit = 'each' and stock % 1 <> 0`));
  if (fractions > 0 || (await productsInOpenOrders(tx, ids)).size > 0) throw new StalePlan();
}

/** Locks the products that change, and takes off their counts what has been sold since the file was read. */
async function holdChanged(tx: Db, { batch, changedIds, lastMovementId }: Staged): Promise<void> {
  for await (const ids of inBatches(changedIds))
    if ((await lockProducts(tx, ids)) !== ids.length) throw new StalePlan();
  // Read apart: the staged rows have no statistics, and a join would be planned as if they were a few.
  for (const [id, units] of await loadSalesSince(tx, lastMovementId))
    await tx.execute(
      sql`update import_staged
          set patch = patch || jsonb_build_object('stock', greatest(0, (patch ->> 'stock')::numeric - ${fromThousandths(units)}::numeric))
          where batch = ${batch} and product_id = ${id} and patch ->> 'stock' is not null`,
    );
}
