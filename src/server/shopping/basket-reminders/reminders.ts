import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import type { OwnReminder } from "#contract/basket-reminders.ts";
import type { ReminderOffer } from "#contract/orders.ts";
import { nextReminderDay } from "#domain/orders/basket-reminders.ts";
import { MAX_REMINDERS, USUAL_REMINDER_WEEKS } from "#domain/store/limits.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { isMailed } from "#server/orders/mail/tell.ts";
import { orderMessages } from "#server/orders/records/messages.ts";
import { BUYER_EMAIL, isGuestOrder, type OrderRow, orders } from "#server/orders/records/tables.ts";
import { joinGuestOrders, lockOrder } from "#server/orders/records/write.ts";
import { isOwnOrder } from "#server/orders/views/access.ts";
import { fullName } from "#server/people/accounts/present.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { isToken, newToken } from "#server/platform/tokens.ts";
import { savedRecipient } from "../checkout/repeated-order.ts";
import { reminderMessages } from "./messages.ts";
import { basketOrders, basketReminders, type ReminderRow } from "./tables.ts";

/** Starting, changing, stopping and listing reminders. */

export interface Reminded {
  reminder: ReminderRow;
  /** Its lines are the basket, and its people the buyer and the recipient. */
  order: OrderRow;
}

export const reminderTopic = ({ id }: { id: number }): string => `reminder:${id}`;
export const basketPath = ({ basketToken }: ReminderRow): string => `/basket/${basketToken}`;
export const stopPath = (token: string): string => `/reminders/${encodeURIComponent(token)}`;

export function findReminders(db: Db, wanted: SQL | undefined): Promise<Reminded[]> {
  return db
    .select({ reminder: basketReminders, order: orders })
    .from(basketReminders)
    .innerJoin(orders, eq(orders.id, basketReminders.orderId))
    .where(wanted)
    .orderBy(basketReminders.nextOn, basketReminders.id);
}

/** A condition on `orders`. A guest is known only by the email that they typed. */
export function hasBuyerOf({ userId, buyer }: OrderRow): SQL | undefined {
  return userId ? eq(orders.userId, userId) : and(isGuestOrder, eq(BUYER_EMAIL, buyer?.email ?? ""));
}

/** A condition on reminders: the order is its own, or was placed from its basket. */
export function isReminderOf(db: Db, order: OrderRow): SQL {
  const ids = db.select({ id: basketOrders.reminderId }).from(basketOrders);
  return inArray(basketReminders.id, ids.where(eq(basketOrders.orderId, order.id)));
}

const isOn = isNotNull(basketReminders.nextOn);

/** A link may be passed around, so an account's reminders are its owner's alone. */
const mayDecide = (order: OrderRow, visitor: Visitor): boolean =>
  order.userId === null || isOwnOrder(order, visitor);

function requireSay(order: OrderRow, visitor: Visitor): void {
  if (!mayDecide(order, visitor)) throw new Refusal(403, orderMessages.belongsToAccount);
}

const canStart = (order: OrderRow): boolean =>
  isMailed(order) && order.beneficiary !== null && order.shippingMethod !== "counter" && !order.replacesId;

const presentReminder = ({ weeks, nextOn }: ReminderRow): ReminderOffer => ({ weeks, next_on: nextOn });

/** What an order's page offers. One that is on shows even without mail, so that it can be stopped. */
export async function reminderOnOrder(
  services: Services,
  order: OrderRow,
  visitor: Visitor,
): Promise<ReminderOffer | undefined> {
  if (!canStart(order) || !mayDecide(order, visitor)) return undefined;
  const [reminder] = await services.db.select().from(basketReminders).where(isReminderOf(services.db, order));
  if (!reminder?.nextOn && (order.state === "cancelled" || !(await services.sendsMail()))) return undefined;
  return reminder ? presentReminder(reminder) : { weeks: USUAL_REMINDER_WEEKS, next_on: null };
}

export async function setReminder(
  services: Services,
  { id }: OrderRow,
  visitor: Visitor,
  weeks: number,
): Promise<ReminderOffer> {
  const sendsMail = await services.sendsMail();
  return services.db.transaction(async (tx) => {
    // The lock makes a double tap wait, and keeps an erasure from passing unseen.
    const order = await lockOrder(tx, id);
    requireSay(order, visitor);
    if (!canStart(order)) throw new Refusal(409, reminderMessages.notOffered);
    const [old] = await tx.select().from(basketReminders).where(isReminderOf(tx, order)).for("no key update");
    if (!old?.nextOn) {
      if (!sendsMail || order.state === "cancelled") throw new Refusal(409, reminderMessages.notOffered);
      if ((await findReminders(tx, and(isOn, hasBuyerOf(order)))).length >= MAX_REMINDERS)
        throw new Refusal(409, reminderMessages.tooMany);
    }
    const since = havanaDay(old?.sentAt ?? order.createdAt);
    const wish = {
      weeks,
      nextOn:
        (old?.weeks === weeks && old.nextOn) || nextReminderDay(since, weeks, havanaDay(services.now())),
      language: visitor.language,
      ...(!visitor.user && { guest: visitor.owner }),
    };
    if (old) {
      await tx.update(basketReminders).set(wish).where(eq(basketReminders.id, old.id));
      return presentReminder({ ...old, ...wish });
    }
    const links = { basketToken: newToken(), stopToken: newToken() };
    const beneficiaryId = (await savedRecipient(tx, order))?.id;
    const reminder = onlyRow(
      await tx
        .insert(basketReminders)
        .values({ orderId: id, beneficiaryId, ...links, ...wish })
        .returning(),
    );
    await addBasketOrder(tx, reminder, order);
    return presentReminder(reminder);
  });
}

export async function addBasketOrder(tx: Db, reminder: ReminderRow, order: OrderRow): Promise<void> {
  await tx.insert(basketOrders).values({ reminderId: reminder.id, orderId: order.id });
}

/** The row stays, so that the mails that were sent still open their basket. */
function stop(db: Db, wanted: SQL): Promise<void> {
  return db.transaction(async (tx) => {
    const stopped = await tx.update(basketReminders).set({ nextOn: null }).where(wanted).returning();
    await dropUnsentMail(tx, stopped.map(reminderTopic));
  });
}

export function stopFromOrder(db: Db, order: OrderRow, visitor: Visitor): Promise<void> {
  requireSay(order, visitor);
  return stop(db, isReminderOf(db, order));
}

/** A link that was cut short is refused: saying "done" would leave the mails coming. */
export function stopFromMail(db: Db, token: string): Promise<void> {
  if (!isToken(token)) throw new Refusal(404, reminderMessages.brokenLink);
  return stop(db, eq(basketReminders.stopToken, token));
}

export async function listReminders(db: Db, user: UserRow): Promise<OwnReminder[]> {
  await joinGuestOrders(db, user);
  return (await findReminders(db, and(isOn, eq(orders.userId, user.id)))).map(({ reminder, order }) => ({
    ...presentReminder(reminder),
    order_id: order.id,
    reference: order.reference,
    recipient: order.beneficiary ? fullName(order.beneficiary) : "",
    basket_url: basketPath(reminder),
  }));
}
