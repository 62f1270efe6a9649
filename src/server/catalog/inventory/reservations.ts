import { type SQL, sql } from "drizzle-orm";
import { type DemandLine, demandOf } from "#domain/catalog/demand.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { Db } from "#server/platform/database/database.ts";
import { listSlot, preparedSql, slot } from "#server/platform/database/prepared.ts";
import { addToStock } from "../products/stock-writes.ts";
import { lockProducts } from "../products/write.ts";
import { stockMovements, stockReservations } from "./tables.ts";

/** The stock that orders hold. `products.stock` is what is left to sell, so reserving lowers it. */

/** An order's line, with the quantity that the call is about: all of it, or a part. */
export interface ReservedLine extends DemandLine {
  id: number;
}

const wanted = sql`unnest(${listSlot("lineIds", "int")}, ${listSlot("productIds", "int")}, ${listSlot("quantities", "numeric")})
  with ordinality as wanted (line_id, product_id, units, position)`;

function asWanted(lines: ReservedLine[]): Record<"lineIds" | "productIds" | "quantities", number[]> {
  const parts = lines.flatMap((line) =>
    [...demandOf([line])].map(([productId, units]) => ({ lineId: line.id, productId, units })),
  );
  return {
    lineIds: parts.map(({ lineId }) => lineId),
    productIds: parts.map(({ productId }) => productId),
    quantities: parts.map(({ units }) => fromThousandths(units)),
  };
}

/** `source` has the columns of `wanted`. Defines `changes`, a row for each product, and `counted`, its stock afterwards. */
const changeStock = (source: SQL, sign: SQL): SQL => sql`
  changes as (
    select product_id, ${sign}sum(units) as change, min(position) as position from ${source} group by product_id
  ), counted as (${addToStock(sql`changes`)})`;

const recordMovements = (reason: SQL, join: SQL): SQL => sql`
  insert into ${stockMovements} (product_id, change, stock_after, reason, order_id, created_at)
  select product_id, change, stock, ${reason}, ${slot("orderId")}::int, ${slot("at")}::timestamptz
  from changes ${join} counted on id = product_id order by position`;

const takeUnits = preparedSql(sql`
  with ${changeStock(wanted, sql`-`)}, reserved as (
    insert into ${stockReservations} as held (order_line_id, product_id, quantity)
    select line_id, product_id, units from ${wanted} join counted on id = product_id
    on conflict (order_line_id, product_id) do update set quantity = held.quantity + excluded.quantity
  ) ${recordMovements(sql`'order'`, sql`join`)}`);

/** Defines `freed`, with the columns of `wanted`: as much of it as the lines still hold. */
const freeUnits = sql`
  freed as (
    select line_id, held.product_id, least(units, quantity) as units, position
    from ${wanted} join ${stockReservations} held on order_line_id = line_id and held.product_id = wanted.product_id
    where quantity > 0
  ), lowered as (
    update ${stockReservations} held set quantity = quantity - units
    from freed where order_line_id = line_id and held.product_id = freed.product_id
  )`;

const returnUnits = preparedSql(
  sql`with ${freeUnits}, ${changeStock(sql`freed`, sql``)} ${recordMovements(sql`'cancellation'`, sql`left join`)}`,
);
const takeBackUnits = preparedSql(
  sql`with ${freeUnits}, ${changeStock(wanted, sql``)} ${recordMovements(sql`'cancellation'`, sql`join`)}`,
);

const forgetUnits = preparedSql(sql`with ${freeUnits} select`);

/** The caller has locked the products, and seen that there is enough. An uncounted product reserves nothing. */
export async function reserveStock(tx: Db, orderId: number, lines: ReservedLine[], at: Date): Promise<void> {
  await takeUnits(tx, { ...asWanted(lines), orderId, at });
}

/** Puts a locked order's units back on sale. A line never gives back more than it holds, so a repeat gives nothing. */
export async function releaseStock(tx: Db, orderId: number, lines: ReservedLine[], at: Date): Promise<void> {
  const values = asWanted(lines);
  await lockProducts(tx, values.productIds);
  await returnUnits(tx, { ...values, orderId, at });
}

/**
 * Puts back on sale goods that were delivered, whose products are locked. They are on the shelf again even if they
 * were not counted when they were sold, so all of them count, and the caller sees that it happens once.
 */
export async function restockReturned(
  tx: Db,
  orderId: number,
  lines: ReservedLine[],
  at: Date,
): Promise<void> {
  await takeBackUnits(tx, { ...asWanted(lines), orderId, at });
}

/** For units that were reserved but are not there: the lines let go of them, and they do not go back on sale. */
export async function writeOffStock(tx: Db, lines: ReservedLine[]): Promise<void> {
  await forgetUnits(tx, asWanted(lines));
}
