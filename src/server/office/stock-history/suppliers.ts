import { and, desc, gt, isNotNull, max, sql } from "drizzle-orm";
import { stockMovements } from "#server/catalog/inventory/tables.ts";
import type { Db } from "#server/platform/database/database.ts";

const MAX_SUPPLIERS = 50;
/** Every sale is a movement too, so the search stops this far back. */
const MOVEMENTS_READ = 100_000;

/** The latest first. */
export async function listSuppliers(db: Db): Promise<string[]> {
  const { id, supplier } = stockMovements;
  const rows = await db
    .select({ supplier })
    .from(stockMovements)
    .where(
      and(isNotNull(supplier), gt(id, sql`(select max(id) - ${MOVEMENTS_READ}::int from ${stockMovements})`)),
    )
    .groupBy(supplier)
    .orderBy(desc(max(id)))
    .limit(MAX_SUPPLIERS);
  return rows.flatMap((row) => row.supplier ?? []);
}
