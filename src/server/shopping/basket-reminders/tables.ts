import { date, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { orders } from "#server/orders/records/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

/** A buyer's wish to be mailed an order's basket every so many weeks. The people and the lines stay in the order. */
export const basketReminders = pgTable(
  "basket_reminders",
  {
    id: idColumn(),
    orderId: integer()
      .notNull()
      .unique()
      .references(() => orders.id, { onDelete: "cascade" }),
    /** The secrets of a mail's two links. Mail providers call the second, so it opens no basket. */
    basketToken: text().notNull().unique(),
    stopToken: text().notNull().unique(),
    language: text({ enum: ["es", "en"] }).notNull(),
    weeks: integer().notNull(),
    /** The Havana day of the next mail. Null once it is stopped. */
    nextOn: date(),
    sentAt: instantColumn(),
    /** The saved beneficiary whom the order went to. It has no foreign key, so that their deletion shows. */
    beneficiaryId: integer(),
    /** For a guest's order, the `Visitor.owner` who counts as its buyer. */
    guest: text(),
  },
  (table) => [index().on(table.nextOn)],
);
export type ReminderRow = typeof basketReminders.$inferSelect;

/** A reminder's own order, and those placed from its basket. An order has one reminder at most. */
export const basketOrders = pgTable(
  "basket_orders",
  {
    orderId: integer()
      .primaryKey()
      .references(() => orders.id, { onDelete: "cascade" }),
    reminderId: integer()
      .notNull()
      .references(() => basketReminders.id, { onDelete: "cascade" }),
  },
  (table) => [index().on(table.reminderId)],
);
