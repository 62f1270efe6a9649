import { and, countDistinct, desc, eq, inArray, max, min, ne, not, type SQL } from "drizzle-orm";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import type { Catalog } from "#server/catalog/shelf/snapshot.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { orderReminders } from "../open-orders/tables.ts";
import { firstInStock } from "../rankings/kept-ranking.ts";
import { rememberedGuests } from "../remembered-guests/tables.ts";

const USUAL = { orders: 20, size: 8 };

function rankProductsOf(db: Db, isTheirs: SQL) {
  const latest = db
    .select({ id: orders.id })
    .from(orders)
    .where(and(isTheirs, ne(orders.state, "cancelled"), not(orders.eraseWhenClosed)))
    .orderBy(desc(orders.id))
    .limit(USUAL.orders);
  return db
    .select({ productId: orderLines.productId })
    .from(orderLines)
    .where(inArray(orderLines.orderId, latest))
    .groupBy(orderLines.productId)
    .orderBy(desc(countDistinct(orderLines.orderId)), desc(max(orderLines.orderId)), min(orderLines.id));
}

const ofUser = prepared((db) => rankProductsOf(db, eq(orders.userId, slot("userId"))));

/** Only orders that this browser is shown or remembered by. A login or a logout gives it a new owner, which has none. */
const ofGuest = prepared((db) => {
  const open = db
    .select({ id: orderReminders.orderId })
    .from(orderReminders)
    .where(eq(orderReminders.owner, slot("owner")));
  const remembered = db
    .select({ id: rememberedGuests.orderId })
    .from(rememberedGuests)
    .where(eq(rememberedGuests.owner, slot("owner")));
  return rankProductsOf(db, inArray(orders.id, open.union(remembered)));
});

/** What is in most of the visitor's latest orders, and then in the most recent. */
export async function usualProducts(db: Db, catalog: Catalog, { user, owner }: Visitor): Promise<Sellable[]> {
  const ranking = await (user ? ofUser(db, { userId: user.id }) : ofGuest(db, { owner }));
  return firstInStock(ranking, catalog, USUAL.size, () => true).map(({ product }) => product);
}
