import { and, eq, isNotNull, sql } from "drizzle-orm";
import { products } from "../catalog/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { lockProducts } from "./reserve.ts";
import { stockMovements } from "./tables.ts";

/** Gives back exactly what an order still holds, so doing it twice gives nothing more. */
export async function releaseStock(tx: Db, orderId: number, now: Date): Promise<void> {
  const held = await tx
    .select({
      productId: stockMovements.productId,
      units: sql`-sum(${stockMovements.change})`.mapWith(Number),
    })
    .from(stockMovements)
    .where(eq(stockMovements.orderId, orderId))
    .groupBy(stockMovements.productId)
    .having(sql`sum(${stockMovements.change}) < 0`);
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
