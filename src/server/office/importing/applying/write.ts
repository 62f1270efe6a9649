import { DrizzleQueryError, type SQL, sql } from "drizzle-orm";
import { lockCatalogNames } from "#server/catalog/products/lock-names.ts";
import type { Author } from "#server/people/change-log/record.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import type { NamedCategory } from "../planning/categories.ts";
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

const COLUMNS = sql.raw(IMPORTED_COLUMNS.join(", "));
const NEW_VALUES = sql.raw(IMPORTED_COLUMNS.map((column) => `new_row.${column}`).join(", "));

/** The one transaction of an import. Shoppers can wait for it, so each step is a single statement. */
export async function writeStaged(tx: Db, staged: Staged, author: Author): Promise<void> {
  await lockCatalogNames(tx);
  if ((await loadCatalogMark(tx)) !== staged.catalogMark) throw new StalePlan();
  // Spares the triggers their work on each row. The version is raised below instead.
  await tx.execute(sql`select set_config('jabita.catalog_changed', 'yes', true)`);
  await writeCategories(tx, staged);
  // New products first: on a server, no order waits until the old ones are locked.
  await createProducts(tx, staged, author);
  await changeProducts(tx, staged, author);
  await tx.execute(sql`update catalog_version set version = version + 1`);
}

async function writeCategories(tx: Db, { newCategories, translatedCategories }: Staged): Promise<void> {
  const rowsOf = (list: NamedCategory[]): SQL =>
    sql`jsonb_to_recordset(${JSON.stringify(list)}::text::jsonb) as given (id int, name jsonb)`;
  await tx.execute(
    sql`insert into categories (id, name, position)
        select id, name, (select greatest(max(position), 0) from categories) + row_number() over (order by id)
        from ${rowsOf(newCategories)}`,
  );
  await tx.execute(
    sql`update categories set name = given.name from ${rowsOf(translatedCategories)} where categories.id = given.id`,
  );
}

/** `counts` has the columns id, stock_before and stock_after. */
function recordMovements(counts: SQL, { user, at }: Author): SQL {
  const change = sql`coalesce(stock_after, 0) - coalesce(stock_before, 0)`;
  return sql`insert into stock_movements (product_id, change, stock_after, reason, user_id, user_name, created_at)
    select id, ${change}, stock_after, 'import', ${user?.id ?? null}::int, ${user?.name ?? null}::text, ${at.toISOString()}::timestamptz
    from (${counts}) counts where stock_after is distinct from stock_before`;
}

async function createProducts(tx: Db, { batch }: Staged, author: Author): Promise<void> {
  await tx.execute(
    sql`with created as (
          insert into products (${COLUMNS}, created_at)
          select ${NEW_VALUES}, ${author.at.toISOString()}::timestamptz
          from (select patch from import_staged where batch = ${batch} and product_id is null order by position) staged,
            jsonb_populate_record(null::products, patch) new_row
          returning id, stock
        )
        ${recordMovements(sql`select id, 0 as stock_before, stock as stock_after from created where stock > 0`, author)}`,
  );
}

async function changeProducts(
  tx: Db,
  { batch, changed, lastMovementId }: Staged,
  author: Author,
): Promise<void> {
  if (changed === 0) return;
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
    sql`update import_staged set patch = patch || jsonb_build_object('stock', greatest(0, (patch ->> 'stock')::int - units))
        from (${salesSince(lastMovementId)}) sales
        where batch = ${batch} and import_staged.product_id = sales.product_id and patch ->> 'stock' is not null`,
  );
  await tx.execute(
    recordMovements(
      sql`select products.id, stock as stock_before, (patch ->> 'stock')::int as stock_after
          from products, import_staged where ${isStaged} and patch ? 'stock'`,
      author,
    ),
  );
  await tx.execute(
    sql`update products set (${COLUMNS}, archived_at) = (
          select ${NEW_VALUES}, case when not new_row.is_published then new_row.archived_at end
          from jsonb_populate_record(products, patch) new_row
        )
        from import_staged where ${isStaged}`,
  );
}
