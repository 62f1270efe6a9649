import { eq } from "drizzle-orm";
import type { BasketOrder } from "#contract/basket-reminders.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { orderPlacedWith } from "../checkout/order-keys.ts";
import { type Placement, placeOrder } from "../checkout/place-order.ts";
import { raiseCart } from "../order-history/reorder.ts";
import type { OpenedBasket } from "./access.ts";
import { basketVersion, withUsualCurrency } from "./describe.ts";
import { goodsToday } from "./goods.ts";
import { basketHistory } from "./history.ts";
import { reminderMessages } from "./messages.ts";
import { basketPeople } from "./people.ts";
import { addBasketOrder } from "./reminders.ts";
import { basketOrders, basketReminders } from "./tables.ts";

/** The two ways on from a basket: an order, or the cart. */

/** A guest's two browsers have different keys, so the reminder's lock decides between them. */
async function claimTurn(tx: Db, { reminder }: OpenedBasket, lastId: number, order: OrderRow): Promise<void> {
  const [held] = await tx
    .select()
    .from(basketReminders)
    .where(eq(basketReminders.id, reminder.id))
    .for("no key update");
  if (!held) throw new Refusal(404, reminderMessages.deadLink);
  const placed = await tx.select().from(basketOrders).where(eq(basketOrders.reminderId, reminder.id));
  if (placed.some(({ orderId }) => orderId > lastId)) throw new Refusal(409, reminderMessages.changed);
  await addBasketOrder(tx, reminder, order);
}

/** Every page that was opened after the same last order has the same key, so together they place one order. */
export async function orderBasket(
  services: Services,
  basket: OpenedBasket,
  visitor: Visitor,
  { version, ...choices }: BasketOrder,
): Promise<Placement> {
  if (!basket.isBuyer) throw new Refusal(403, reminderMessages.notTheBuyer);
  const { db } = services;
  const lastId = Number.parseInt(version, 10);
  const key = `basket ${basket.reminder.basketToken} ${lastId}`;
  const history = await basketHistory(db, basket);
  const people = await basketPeople(db, basket, visitor.user);
  if (!people) throw new Refusal(409, reminderMessages.recipientDeleted);
  // Asked last: the first tap may be placing its order while the second reads the history.
  if (version !== basketVersion(history, people) && !(await orderPlacedWith(db, visitor, key)))
    throw new Refusal(409, reminderMessages.changed);
  const input = { ...people.form, ...choices, exact_day: 1 };
  return placeOrder(services, withUsualCurrency(visitor, history), input, key, {
    lentOrderId: basket.order.id,
    placed: (tx, order) => claimTurn(tx, basket, lastId, order),
  });
}

/** Checkout then starts with the recipient, for the buyer alone, and unless they have deleted that person. */
export async function moveToCart(
  services: Services,
  basket: OpenedBasket,
  visitor: Visitor,
  swaps: string | undefined,
): Promise<void> {
  const { db } = services;
  const shelf = await shelfFor(services, visitor);
  const { lines } = await goodsToday(db, shelf, basket.order, swaps);
  const wanted = lines.map(({ product: { id, name, unit }, quantity }) => ({
    productId: id,
    name,
    unit,
    quantity,
  }));
  const bringsRecipient = basket.isBuyer && (await basketPeople(db, basket, visitor.user));
  await raiseCart(db, visitor.owner, wanted, shelf.terms, bringsRecipient ? basket.order.id : null);
}
