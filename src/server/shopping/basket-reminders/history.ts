import { and, desc, eq, gt, ne } from "drizzle-orm";
import type { Basket } from "#contract/basket-reminders.ts";
import { coversBasket } from "#domain/orders/basket-reminders.ts";
import { ownOrderPath } from "#domain/orders/order-address.ts";
import { DAY } from "#domain/time/durations.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type OrderRow, orders, RECIPIENT_PHONE } from "#server/orders/records/tables.ts";
import { readLines } from "#server/orders/views/parts.ts";
import { orderPath } from "#server/orders/views/present.ts";
import type { Db } from "#server/platform/database/database.ts";
import { hasBuyerOf, type Reminded } from "./reminders.ts";
import { basketOrders } from "./tables.ts";

/** The orders that a basket has had, so that its mail does not bring about a second one unawares. */

export interface BasketHistory {
  /** The reminder's own order, or the last one placed from the basket. It may be cancelled. */
  last: OrderRow;
  /** The latest that stands, be it that one or most of the same goods bought through checkout. */
  standing: OrderRow | undefined;
}

const ORDERS_COMPARED = 20;

export async function basketHistory(db: Db, { reminder, order }: Reminded): Promise<BasketHistory> {
  const own = (
    await db
      .select({ order: orders })
      .from(basketOrders)
      .innerJoin(orders, eq(orders.id, basketOrders.orderId))
      .where(eq(basketOrders.reminderId, reminder.id))
      .orderBy(desc(orders.id))
      .limit(ORDERS_COMPARED)
  ).map((row) => row.order);
  const standing = own.find(({ state }) => state !== "cancelled");
  const later = await db
    .select()
    .from(orders)
    .where(
      and(
        hasBuyerOf(order),
        eq(RECIPIENT_PHONE, (standing ?? order).beneficiary?.phone ?? ""),
        gt(orders.id, (standing ?? order).id),
        ne(orders.state, "cancelled"),
      ),
    )
    .orderBy(desc(orders.id))
    .limit(ORDERS_COMPARED);
  const linesOf = await readLines(db, [order.id, ...later.map(({ id }) => id)]);
  const productsOf = ({ id }: OrderRow): number[] => linesOf(id).flatMap(({ productId }) => productId ?? []);
  return {
    last: own[0] ?? order,
    standing: later.find((each) => coversBasket(productsOf(each), productsOf(order))) ?? standing,
  };
}

/** An order from just before a mail counts too. */
const RECENT = 3 * DAY;

export function recentOrder({ reminder }: Reminded, history: BasketHistory, now: Date): Basket["ordered"] {
  const { standing, last } = history;
  const since = Math.min(reminder.sentAt?.getTime() ?? now.getTime(), now.getTime() - RECENT);
  if (!standing || standing.createdAt.getTime() < since) return undefined;
  // Anyone can type a guest's email, so an order that only looks like theirs keeps its link.
  const guestLink = standing.id === last.id ? orderPath(standing) : undefined;
  return {
    reference: standing.reference,
    day: havanaDay(standing.createdAt),
    order_url: standing.userId ? ownOrderPath(standing.id) : guestLink,
  };
}
