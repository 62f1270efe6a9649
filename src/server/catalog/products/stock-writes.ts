import { eq, type SQL, sql } from "drizzle-orm";
import type { Quantity } from "#domain/catalog/quantity.ts";
import type { Db } from "#server/platform/database/database.ts";
import { products } from "./tables.ts";

/** Every statement that can change `products.stock`. Only the inventory may import these: it records each change. */

export async function setStock(tx: Db, id: number, stock: Quantity | null): Promise<void> {
  await tx.update(products).set({ stock }).where(eq(products.id, id));
}

/** `changes` has the columns product_id and change. Returns id and stock, of the counted products alone. */
export function addToStock(changes: SQL): SQL {
  return sql`update products set stock = stock + change from ${changes}
    where id = product_id and stock is not null returning id, stock`;
}

/** Many products' changes, which never leave the database. */
export interface Patches {
  /** Has the columns product_id, which is null for a new product, position, and patch: a row as JSON. */
  rows: SQL;
  /** The columns of `products` that a patch may have. */
  columns: string[];
}

const listOf = (columns: string[], prefix = ""): SQL =>
  sql.raw(columns.map((column) => prefix + column).join(", "));

/** Returns id and stock. */
export function insertPatched({ rows, columns }: Patches, createdAt: Date): SQL {
  return sql`insert into products (${listOf(columns)}, created_at)
    select ${listOf(columns, "new_row.")}, ${createdAt.toISOString()}::timestamptz
    from (select patch from (${rows}) patches where product_id is null order by position) added,
      jsonb_populate_record(null::products, patch) new_row
    returning id, stock`;
}

export function updatePatched({ rows, columns }: Patches): SQL {
  return sql`update products set (${listOf(columns)}, archived_at) = (
      select ${listOf(columns, "new_row.")}, case when not new_row.is_published then new_row.archived_at end
      from jsonb_populate_record(products, patch) new_row
    )
    from (${rows}) patches where product_id = products.id`;
}
