import { and, eq } from "drizzle-orm";
import { idInOrderKey } from "#domain/orders/order-address.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderRow, orders } from "../records/tables.ts";

/** `key` is the private link's secret, which serves anyone, or `my-<id>`, which needs the owner's session. */
export async function orderByLink(db: Db, key: string, visitor: Visitor): Promise<OrderRow> {
  const id = idInOrderKey(key);
  if (id) return ownOrder(db, requireUser(visitor), id);
  const [order] = await db.select().from(orders).where(eq(orders.linkToken, key));
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}

export function isOwnOrder(order: OrderRow, { user }: Visitor): boolean {
  return order.userId === user?.id;
}

/** Someone else's order is treated as one that does not exist. */
export async function ownOrder(db: Db, user: UserRow, id: number): Promise<OrderRow> {
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.id, id), eq(orders.userId, user.id)));
  if (!order) throw new Refusal(404, orderMessages.notOwn);
  return order;
}
