import { and, eq, isNotNull, or, sql } from "drizzle-orm";
import { HOUSEHOLD_UNITS, isCornered, mostCornered } from "#domain/hoarding.ts";
import { MAX_UNPAID_ORDERS, MAX_UNPAID_ORDERS_PER_ADDRESS, MAX_UNPAID_UNITS } from "#domain/limits.ts";
import { type ProductRow, products } from "../catalog/tables.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { prepared, slot } from "../platform/database/prepared.ts";
import { THIS_MACHINE } from "../platform/http/client-address.ts";
import { Refusal } from "../platform/http/refusal.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import { hashToken } from "../platform/tokens.ts";
import { stockMovements } from "../stock/tables.ts";
import { orderMessages } from "./messages.ts";
import { type OrderRow, orderLines, orders } from "./tables.ts";

export type Placer = Pick<OrderRow, "placedBy" | "placedFrom">;

const countUnpaid = prepared((db) =>
  db
    .select({
      own: sql`count(*) filter (where ${orders.placedBy} = ${slot("owner")})`.mapWith(Number),
      here: sql`count(*) filter (where ${orders.placedFrom} = ${slot("placedFrom")})`.mapWith(Number),
    })
    .from(orders)
    .where(or(eq(orders.placedBy, slot("owner")), eq(orders.placedFrom, slot("placedFrom")))),
);

const sumUnpaidUnits = prepared((db) =>
  db
    .select({ units: sql`coalesce(-sum(${stockMovements.change}), 0)`.mapWith(Number) })
    .from(stockMovements)
    .innerJoin(orders, eq(orders.id, stockMovements.orderId))
    .where(eq(orders.placedBy, slot("owner"))),
);

/**
 * Refuses a visitor who already holds too much stock unpaid, and otherwise says whom to count the new order for.
 * An order counts until it is paid, confirmed by the merchant, or cancelled. The caller holds the visitor's cart.
 */
export async function admitPlacer(
  tx: Db,
  { owner, address }: Pick<Visitor, "owner" | "address">,
): Promise<Placer> {
  // Behind a proxy that names nobody, this machine's address is everyone's.
  const placedFrom = address && address !== THIS_MACHINE ? hashToken(address) : null;
  const { own, here } = onlyRow(await countUnpaid(tx, { owner, placedFrom }));
  if (own >= MAX_UNPAID_ORDERS) throw new Refusal(429, orderMessages.tooManyUnpaid);
  if (here >= MAX_UNPAID_ORDERS_PER_ADDRESS) throw new Refusal(429, orderMessages.tooManyUnpaidHere);
  return { placedBy: owner, placedFrom };
}

type Line = { product: ProductRow; quantity: number };

async function corneredProductIds(tx: Db): Promise<number[]> {
  const holdings = await tx
    .select({
      id: products.id,
      stock: sql`${products.stock}`.mapWith(Number),
      held: sql`sum(${orderLines.quantity})`.mapWith(Number),
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .innerJoin(products, eq(products.id, orderLines.productId))
    .where(and(eq(orders.state, "pending"), isNotNull(products.stock)))
    .groupBy(products.id);
  return holdings.filter(isCornered).map(({ id }) => id);
}

const isLarge = (lines: Line[]): boolean =>
  lines.reduce((units, { quantity }) => units + quantity, 0) > HOUSEHOLD_UNITS;

async function refuseCornering(tx: Db, lines: Line[]): Promise<void> {
  if (!isLarge(lines.filter(({ product }) => product.stock !== null))) return;
  // Large orders for different products share no other lock, and must each see the last.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('large-orders'))`);
  const cornered = await corneredProductIds(tx);
  const own = lines.filter(({ product }) => cornered.includes(product.id));
  if (!isLarge(own)) return;

  const counted = await tx.$count(products, and(products.isPublished, isNotNull(products.stock)));
  if (cornered.length > mostCornered(counted))
    throw new Refusal(429, orderMessages.cornered(own.map(({ product }) => product.name)));
}

/** Call it once the new order has reserved its stock, so that its own units count too. */
export async function refuseHoarding(tx: Db, owner: string, lines: Line[]): Promise<void> {
  const { units } = onlyRow(await sumUnpaidUnits(tx, { owner }));
  if (units > MAX_UNPAID_UNITS) throw new Refusal(429, orderMessages.tooManyUnpaidUnits);
  await refuseCornering(tx, lines);
}
