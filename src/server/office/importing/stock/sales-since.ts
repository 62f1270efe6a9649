import { max, sql } from "drizzle-orm";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { stockMovements } from "#server/catalog/inventory/tables.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";

/** A count was made before its file was read, so the units that orders take afterwards come off it. */

export async function loadLastMovementId(db: Db): Promise<number> {
  return onlyRow(await db.select({ id: max(stockMovements.id) }).from(stockMovements)).id ?? 0;
}

/** Units by product id. */
export async function loadSalesSince(db: Db, movementId: number): Promise<Map<number, Quantity>> {
  const rows = await queryRows<{ product_id: number; units: string }>(
    db,
    sql`select product_id, -sum(change) as units from stock_movements
        where id > ${movementId} and order_id is not null group by product_id having sum(change) < 0`,
  );
  return new Map(rows.map(({ product_id, units }) => [product_id, toThousandths(Number(units))]));
}
