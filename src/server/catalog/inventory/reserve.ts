import { sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { preparedSql, slot } from "#server/platform/database/prepared.ts";
import { products } from "../products/tables.ts";

const selectLocked = preparedSql(
  sql`select from ${products} where id = any(${slot("ids")}::int[]) order by id for no key update`,
);

const takeUnits = preparedSql(sql`
  with taken as (
    update products set stock = stock - line.quantity
    from unnest(${slot("ids")}::int[], ${slot("quantities")}::int[]) with ordinality as line (id, quantity, position)
    where products.id = line.id and stock is not null
    returning line.*, stock
  )
  insert into stock_movements (product_id, change, stock_after, reason, order_id, created_at)
  select id, -quantity, stock, 'order', ${slot("orderId")}::int, ${slot("createdAt")}::timestamptz
  from taken order by position`);

/**
 * Holds these products until the transaction ends. Whoever changes several products locks them first,
 * through here: always in the order of their ids, so that two writers cannot deadlock.
 */
export async function lockProducts(tx: Db, ids: number[]): Promise<void> {
  await selectLocked(tx, { ids });
}

/** Takes an order's units out of stock. The caller has locked the products, each named once, and seen that there are enough. */
export async function reserveStock(
  tx: Db,
  order: { id: number; createdAt: Date },
  lines: { product: { id: number }; quantity: number }[],
): Promise<void> {
  await takeUnits(tx, {
    ids: lines.map(({ product }) => product.id),
    quantities: lines.map(({ quantity }) => quantity),
    orderId: order.id,
    createdAt: order.createdAt,
  });
}
