import { sql } from "drizzle-orm";
import type { CategoryParents } from "#domain/money/discounts.ts";
import { type Db, queryRows } from "#server/platform/database/database.ts";

/** What a discount on a category reaches. The table is named in SQL, since the catalogue stands above the terms. */
export async function loadCategoryParents(db: Db): Promise<CategoryParents> {
  const rows = await queryRows<{ id: number; parent_id: number }>(
    db,
    sql`select id, parent_id from categories where parent_id is not null`,
  );
  return new Map(rows.map(({ id, parent_id }) => [id, parent_id]));
}
