import { eq, inArray } from "drizzle-orm";
import type { AssignmentInput } from "#contract/admin/dispatch.ts";
import type { Courier } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { logOrderChange, orderChanges } from "#server/orders/records/log.ts";
import { orderMessages } from "#server/orders/records/messages.ts";
import { orders } from "#server/orders/records/tables.ts";
import { setCourier } from "#server/orders/road/assignments.ts";
import { presentCourier } from "#server/orders/views/dispatches.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { dispatchMessages } from "./messages.ts";

export async function findCouriers(db: Db): Promise<Courier[]> {
  const rows = await db.select().from(users).where(eq(users.role, "courier")).orderBy(users.name, users.id);
  return rows.map(presentCourier);
}

export async function assignOrders(
  tx: Db,
  author: TeamAuthor,
  input: AssignmentInput,
): Promise<Courier | null> {
  const couriers = await findCouriers(tx);
  const courierOf = (id: number | null): Courier | null => couriers.find((each) => each.id === id) ?? null;
  const next = courierOf(input.courier_id);
  if (input.courier_id !== null && !next) throw fieldRefusal("courier_id", dispatchMessages.notACourier);

  const expected = new Map(input.orders.map((order) => [order.id, courierOf(order.expected_courier_id)]));
  // Always locked in the order of their ids, so that two people cannot deadlock.
  const rows = await tx
    .select()
    .from(orders)
    .where(inArray(orders.id, [...expected.keys()]))
    .orderBy(orders.id)
    .for("no key update");
  if (rows.length < expected.size) throw new Refusal(404, orderMessages.notFound);

  for (const order of rows) {
    const current = courierOf(order.courierId);
    if (current === next) continue;
    if (isClosed(order.state)) throw new Refusal(409, orderMessages.closed(order.reference));
    if (order.shippingMethod !== "home_shipping")
      throw new Refusal(409, dispatchMessages.pickedUp(order.reference));
    if (current !== expected.get(order.id))
      throw new Refusal(409, dispatchMessages.reassigned(order.reference));
    await setCourier(tx, order, input.courier_id);
    await logOrderChange(tx, author, order, orderChanges.courier(current?.name ?? null, next?.name ?? null));
  }
  return next;
}
