import { eq, inArray, type SQL } from "drizzle-orm";
import { orders } from "#server/orders/records/tables.ts";
import type { OrderWatcher } from "#server/orders/records/watchers.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import type { Db } from "#server/platform/database/database.ts";
import { dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import { findReminders, isReminderOf, reminderTopic } from "./reminders.ts";
import { basketReminders } from "./tables.ts";

async function forget(tx: Db, wanted: SQL): Promise<void> {
  const erased = await tx.delete(basketReminders).where(wanted).returning();
  await dropUnsentMail(tx, erased.map(reminderTopic));
}

async function forgetUsers(tx: Db, user: UserRow): Promise<void> {
  // Orders are locked before their reminders, as when one is started.
  const own = tx.select({ id: orders.id }).from(orders).where(eq(orders.userId, user.id));
  const ids = (await own.orderBy(orders.id).for("no key update")).map(({ id }) => id);
  await forget(tx, inArray(basketReminders.orderId, ids));
}

export const basketReminderData: UserDataPart = {
  name: "basket_reminders",
  async collect(db, user) {
    return (await findReminders(db, eq(orders.userId, user.id))).map(({ reminder, order }) => ({
      order: order.reference,
      weeks: reminder.weeks,
      next_on: reminder.nextOn,
      sent_at: reminder.sentAt,
      language: reminder.language,
    }));
  },
  erase: forgetUsers,
  disown: forgetUsers,
};

export const basketReminderWatcher: OrderWatcher = {
  erasing: (tx, _, order) => forget(tx, isReminderOf(tx, order)),
};
