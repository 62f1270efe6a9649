import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { products } from "../catalog/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { stockMovements } from "./tables.ts";

/**
 * Holds these products until the transaction ends. Whoever changes several products locks them first,
 * through here: always in the order of their ids, so that two writers cannot deadlock.
 */
export async function lockProducts(tx: Db, ids: number[]): Promise<void> {
  await tx
    .select({ id: products.id })
    .from(products)
    .where(inArray(products.id, ids))
    .orderBy(products.id)
    .for("no key update");
}

/** Takes an order's units out of stock. The caller has locked the products and seen that there are enough. */
export async function reserveStock(
  tx: Db,
  order: { id: number; createdAt: Date },
  lines: { product: { id: number }; quantity: number }[],
): Promise<void> {
  const movements: (typeof stockMovements.$inferInsert)[] = [];
  for (const { product, quantity } of lines) {
    const [counted] = await tx
      .update(products)
      .set({ stock: sql`${products.stock} - ${quantity}` })
      .where(and(eq(products.id, product.id), isNotNull(products.stock)))
      .returning({ stock: products.stock });
    if (!counted) continue;
    movements.push({
      productId: product.id,
      change: -quantity,
      stockAfter: counted.stock,
      reason: "order",
      orderId: order.id,
      createdAt: order.createdAt,
    });
  }
  if (movements.length > 0) await tx.insert(stockMovements).values(movements);
}
