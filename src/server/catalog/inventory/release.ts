import { and, eq, isNotNull, sql } from "drizzle-orm";
import { orderReductions } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { products } from "../products/tables.ts";
import { lockProducts } from "./reserve.ts";
import { stockMovements } from "./tables.ts";

/** The counted units that an order has taken, less those given back and those found to be missing. */
async function heldBy(tx: Db, orderId: number): Promise<{ productId: number; units: number }[]> {
  const taken = await tx
    .select({
      productId: stockMovements.productId,
      units: sql`-sum(${stockMovements.change})`.mapWith(Number),
    })
    .from(stockMovements)
    .where(eq(stockMovements.orderId, orderId))
    .groupBy(stockMovements.productId);
  const missing = await tx
    .select()
    .from(orderReductions)
    .where(and(eq(orderReductions.orderId, orderId), eq(orderReductions.isRestocked, false)));
  return taken
    .map(({ productId, units }) => ({
      productId,
      units: missing.reduce((left, cut) => (cut.productId === productId ? left - cut.units : left), units),
    }))
    .filter(({ units }) => units > 0);
}

async function giveBack(
  tx: Db,
  orderId: number,
  held: { productId: number; units: number }[],
  now: Date,
): Promise<void> {
  await lockProducts(
    tx,
    held.map(({ productId }) => productId),
  );
  for (const { productId, units } of held) {
    const [counted] = await tx
      .update(products)
      .set({ stock: sql`${products.stock} + ${units}` })
      .where(and(eq(products.id, productId), isNotNull(products.stock)))
      .returning({ stock: products.stock });
    await tx.insert(stockMovements).values({
      productId,
      change: units,
      stockAfter: counted?.stock,
      reason: "cancellation",
      orderId,
      createdAt: now,
    });
  }
}

/** Gives back exactly what an order still holds, so doing it twice gives nothing more. */
export async function releaseStock(tx: Db, orderId: number, now: Date): Promise<void> {
  await giveBack(tx, orderId, await heldBy(tx, orderId), now);
}

/** Gives back some units of one product, if the order took them from a counted stock. */
export async function releaseUnits(
  tx: Db,
  orderId: number,
  productId: number,
  units: number,
  now: Date,
): Promise<void> {
  const held = (await heldBy(tx, orderId)).find((each) => each.productId === productId);
  if (held) await giveBack(tx, orderId, [{ productId, units: Math.min(units, held.units) }], now);
}
