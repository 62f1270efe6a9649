import { DrizzleQueryError, sql } from "drizzle-orm";
import { changeWithCounts, createWithCounts } from "#server/catalog/inventory/adjust.ts";
import { writeCategories } from "#server/catalog/products/categories.ts";
import { asOneChange, lockCatalogNames } from "#server/catalog/products/write.ts";
import type { Author } from "#server/people/change-log/record.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { loadCatalogMark } from "../planning/stored-catalog.ts";
import { salesSince } from "../stock/sales-since.ts";
import { IMPORTED_COLUMNS, type Staged } from "./stage.ts";

class StalePlan extends Error {}

/** A unique value was taken, a category was deleted, or a product that it publishes got a price of zero. */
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
export async function writeStaged(tx: Db, staged: Staged, author: Author): Promise<void> {
  await lockCatalogNames(tx);
  if ((await loadCatalogMark(tx)) !== staged.catalogMark) throw new StalePlan();
  await asOneChange(tx, async () => {
    await writeCategories(tx, staged.newCategories, staged.translatedCategories);
    const rows = sql`select product_id, position, patch from import_staged where batch = ${staged.batch}`;
    const patches = { rows, columns: IMPORTED_COLUMNS };
    // New products first: on a server, no order waits until the old ones are locked.
    await createWithCounts(tx, author, patches);
    if (staged.changed === 0) return;
    await holdChanged(tx, staged);
    await changeWithCounts(tx, author, patches);
  });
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
