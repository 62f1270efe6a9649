import { eq } from "drizzle-orm";
import { DAY } from "#domain/time/durations.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { ratings } from "#server/shopping/ratings/tables.ts";
import type { Random } from "./random.ts";

const STARS = [5, 5, 5, 5, 5, 5, 4, 4, 4, 3];

/** By stars. The comments suit any product, from rice to soap. */
const COMMENTS: Record<number, string[]> = {
  5: [
    "Llegó al otro día y en perfecto estado.",
    "Mi mamá quedó encantada. Lo vuelvo a pedir.",
    "Muy buena calidad, tal como lo describen.",
    "En casa ya no compramos otro.",
    "Se lo mandé a mi abuela y me llamó contentísima.",
    "Bien empacado, y el mensajero muy atento.",
    "Vale lo que cuesta. Recomendado.",
    "Hacía meses que no lo encontraba por el barrio.",
  ],
  4: [
    "Bueno, aunque el precio podría ser un poco mejor.",
    "Todo bien. Llegó por la tarde y lo esperábamos por la mañana.",
    "Resuelve. Ojalá lo tuvieran en un tamaño más grande.",
    "Buena calidad para lo que cuesta.",
  ],
  3: ["Cumple, pero esperaba un poco más.", "El producto bien; el empaque llegó algo maltratado."],
};

/** Buyers rate about two thirds of what was delivered, a day after it came, and comment on half of that. */
export async function addPastRatings(tx: Db, now: Date, random: Random): Promise<void> {
  const lines = await tx
    .select({ order: orders, productId: orderLines.productId })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(eq(orders.state, "delivered"))
    .orderBy(orderLines.id);

  const byBuyerAndProduct = new Map<string, typeof ratings.$inferInsert>();
  const said = new Set<string>();
  for (const { order, productId } of lines) {
    const ratedAt = new Date(order.createdAt.getTime() + 2 * DAY);
    if (productId === null || ratedAt > now || !order.buyer || random.pick([true, false, false])) continue;
    const stars = random.pick(STARS);
    const words = random.pick(COMMENTS[stars] ?? []);
    const comment = random.pick([true, false]) && !said.has(productId + words) ? words : null;
    if (comment) said.add(productId + comment);
    const rating = { productId, orderId: order.id, stars, comment, ratedAt };
    byBuyerAndProduct.set(`${order.buyer.email || order.buyer.phone} ${productId}`, rating);
  }
  await tx.insert(ratings).values([...byBuyerAndProduct.values()]);
}
