import { and, DrizzleQueryError, sql } from "drizzle-orm";
import { changeWithCounts, createWithCounts } from "#server/catalog/inventory/adjust.ts";
import { writeCategories } from "#server/catalog/products/categories.ts";
import { hasIdIn } from "#server/catalog/products/load-products.ts";
import { products } from "#server/catalog/products/tables.ts";
import { asOneChange, lockCatalogNames } from "#server/catalog/products/write.ts";
import type { Author } from "#server/people/change-log/record.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { loadCatalogMark } from "../planning/stored-catalog.ts";
import { salesSince } from "../stock/sales-since.ts";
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

/** The one transaction of an import. Shoppers can wait for it, so each step is a single statement. */
export async function writeStaged(services: Services, tx: Db, staged: Staged, author: Author): Promise<void> {
  await lockCatalogNames(tx);
  if ((await loadCatalogMark(tx)) !== staged.catalogMark) throw new StalePlan();
  await asOneChange(tx, async () => {
    await writeCategories(tx, staged.newCategories, staged.changedCategories);
    const rows = sql`select product_id, position, patch from import_staged where batch = ${staged.batch}`;
    const patches = { rows, columns: staged.columns };
    // New products first: on a server, no order waits until the old ones are locked.
    await createWithCounts(
      tx,
      author,
      staged.hasIds ? { rows, columns: ["id", ...staged.columns] } : patches,
    );
    if (staged.changed === 0) return;
    await holdChanged(tx, staged);
    await changeWithCounts(tx, author, patches);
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
async function holdChanged(tx: Db, { batch, changed, lastMovementId }: Staged): Promise<void> {
  const isStaged = sql`batch = ${batch} and product_id = products.id`;
  // In the order of their ids, as `lockProducts` takes them.
  const locked = await queryRows<{ count: number }>(
    tx,
    sql`select count(*)::int from (
          select from products, import_staged where ${isStaged} order by products.id for no key update of products
        ) locked`,
  );
  if (onlyRow(locked).count !== changed) throw new StalePlan();
  await tx.execute(
    sql`update import_staged set patch = patch || jsonb_build_object('stock', greatest(0, (patch ->> 'stock')::numeric - units))
        from (${salesSince(lastMovementId)}) sales
        where batch = ${batch} and import_staged.product_id = sales.product_id and patch ->> 'stock' is not null`,
  );
}
