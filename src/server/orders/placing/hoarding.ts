import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import {
  HOUSEHOLD_UNITS,
  isCornered,
  isDrained,
  mostCornered,
  mostDrained,
} from "#domain/orders/hoarding.ts";
import type { Localized } from "#domain/text/language.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { orderMessages } from "../records/messages.ts";
import { orderLines, orders } from "../records/tables.ts";

/** The product is as it was before the order took its units. */
export type OrderedLine = { product: ProductRow; quantity: number };

/** The field at fault is the cart, where the buyer can lower the units. */
export function tooManyUnits(text: Localized): Refusal {
  return new Refusal(429, text, { fields: { cart: [text] } });
}

async function pendingHoldings(tx: Db, whose?: SQL): Promise<{ id: number; stock: number; held: number }[]> {
  // Orders for different products share no other lock, and must each see the last.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('hoarding'))`);
  return tx
    .select({
      id: products.id,
      stock: sql`${products.stock}`.mapWith(Number),
      held: sql`sum(${orderLines.quantity})`.mapWith(Number),
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .innerJoin(products, eq(products.id, orderLines.productId))
    .where(and(eq(orders.state, "pending"), isNotNull(products.stock), whose))
    .groupBy(products.id);
}

const countedProducts = (tx: Db): Promise<number> =>
  tx.$count(products, and(products.isPublished, isNotNull(products.stock)));

const linesOf = (lines: OrderedLine[], among: { id: number }[]): OrderedLine[] =>
  lines.filter(({ product }) => among.some(({ id }) => id === product.id));

const isLarge = (lines: OrderedLine[]): boolean =>
  lines.reduce((units, { quantity }) => units + quantity, 0) > HOUSEHOLD_UNITS;

export async function refuseCornering(tx: Db, lines: OrderedLine[]): Promise<void> {
  if (!isLarge(lines.filter(({ product }) => product.stock !== null))) return;
  const cornered = (await pendingHoldings(tx)).filter(isCornered);
  const own = linesOf(lines, cornered);
  if (isLarge(own) && cornered.length > mostCornered(await countedProducts(tx)))
    throw tooManyUnits(orderMessages.cornered(own.map(({ product }) => product.name)));
}

/** Orders whose address is unknown count as one address's. */
export async function refuseDraining(tx: Db, placedFrom: string | null, lines: OrderedLine[]): Promise<void> {
  const leavesLittle = ({ product, quantity }: OrderedLine): boolean =>
    product.stock !== null && product.stock - quantity < HOUSEHOLD_UNITS;
  if (!lines.some(leavesLittle)) return;
  const fromHere = sql`${orders.placedFrom} is not distinct from ${placedFrom}`;
  const drained = (await pendingHoldings(tx, fromHere)).filter(isDrained);
  const own = linesOf(lines, drained);
  if (own.length > 0 && drained.length > mostDrained(await countedProducts(tx)))
    throw tooManyUnits(orderMessages.drained(own.map(({ product }) => product.name)));
}
