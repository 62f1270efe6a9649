import { and, eq, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { asDemandLine, demandOf } from "#domain/catalog/demand.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import {
  HOUSEHOLD_UNITS,
  isCornered,
  isDrained,
  mostCornered,
  mostDrained,
} from "#domain/orders/hoarding.ts";
import { MAX_UNPAID_ORDERS, MAX_UNPAID_ORDERS_PER_ADDRESS, MAX_UNPAID_UNITS } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import type { SaleLine } from "#server/catalog/inventory/availability.ts";
import { stockMovements, stockReservations } from "#server/catalog/inventory/tables.ts";
import { rowsOf } from "#server/catalog/products/sellable.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { THIS_MACHINE } from "#server/platform/http/client-address.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { orderMessages } from "../records/messages.ts";
import type { Placer } from "../records/record.ts";
import { orderLines, orders } from "../records/tables.ts";

/** What an order takes of a stocked product, which is as it was before. A pound or a kilo counts as a unit. */
type OrderedLine = { product: ProductRow; quantity: Quantity };

function stockedLines(lines: SaleLine[]): OrderedLine[] {
  const demand = demandOf(lines.map(asDemandLine));
  const rows = lines.flatMap(({ product }) => rowsOf(product));
  return [...new Map(rows.map((row) => [row.id, row])).values()].flatMap((product) => {
    const quantity = demand.get(product.id);
    return quantity ? [{ product, quantity }] : [];
  });
}

/** The field at fault is the cart, where the buyer can lower the units. */
function tooManyUnits(text: Localized): Refusal {
  return new Refusal(429, text, { fields: { cart: [text] } });
}

async function pendingHoldings(tx: Db, whose?: SQL): Promise<{ id: number; stock: number; held: number }[]> {
  // Orders for different products share no other lock, and must each see the last.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('hoarding'))`);
  return tx
    .select({
      id: products.id,
      stock: sql`${products.stock}`.mapWith(Number),
      held: sql`sum(${stockReservations.quantity})`.mapWith(Number),
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .innerJoin(stockReservations, eq(stockReservations.orderLineId, orderLines.id))
    .innerJoin(products, eq(products.id, stockReservations.productId))
    .where(and(eq(orders.state, "pending"), isNotNull(products.stock), whose))
    .groupBy(products.id);
}

const countedProducts = (tx: Db): Promise<number> =>
  tx.$count(products, and(products.isPublished, isNotNull(products.stock)));

const linesOf = (lines: OrderedLine[], among: { id: number }[]): OrderedLine[] =>
  lines.filter(({ product }) => among.some(({ id }) => id === product.id));

const isLarge = (lines: OrderedLine[]): boolean =>
  lines.reduce((units, { quantity }) => units + quantity, 0) > HOUSEHOLD_UNITS * ONE;

async function refuseCornering(tx: Db, lines: OrderedLine[]): Promise<void> {
  if (!isLarge(lines.filter(({ product }) => product.stock !== null))) return;
  const cornered = (await pendingHoldings(tx)).filter(isCornered);
  const own = linesOf(lines, cornered);
  if (isLarge(own) && cornered.length > mostCornered(await countedProducts(tx)))
    throw tooManyUnits(orderMessages.cornered(own.map(({ product }) => product.name)));
}

/** Orders whose address is unknown count as one address's. */
async function refuseDraining(tx: Db, placedFrom: string | null, lines: OrderedLine[]): Promise<void> {
  const leavesLittle = ({ product, quantity }: OrderedLine): boolean =>
    product.stock !== null && product.stock - quantity < HOUSEHOLD_UNITS * ONE;
  if (!lines.some(leavesLittle)) return;
  const fromHere = sql`${orders.placedFrom} is not distinct from ${placedFrom}`;
  const drained = (await pendingHoldings(tx, fromHere)).filter(isDrained);
  const own = linesOf(lines, drained);
  if (own.length > 0 && drained.length > mostDrained(await countedProducts(tx)))
    throw tooManyUnits(orderMessages.drained(own.map(({ product }) => product.name)));
}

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

/** Runs after the new order has reserved its stock, so that its own units count. */
export async function refuseHoarding(tx: Db, placer: Placer, sold: SaleLine[]): Promise<void> {
  const lines = stockedLines(sold);
  const { units } = onlyRow(await sumUnpaidUnits(tx, { owner: placer.placedBy }));
  if (units > MAX_UNPAID_UNITS) throw tooManyUnits(orderMessages.tooManyUnpaidUnits);
  await refuseCornering(tx, lines);
  await refuseDraining(tx, placer.placedFrom, lines);
}
