import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { orders } from "#server/orders/records/tables.ts";

/** Whom to remind of a guest's order. Written with the order, so a lost reply takes nothing away. */
export const orderReminders = pgTable(
  "order_reminders",
  {
    orderId: integer()
      .primaryKey()
      .references(() => orders.id, { onDelete: "cascade" }),
    /** See `Visitor.owner`. A login or a logout gives the browser a new one. */
    owner: text().notNull(),
  },
  (table) => [index().on(table.owner)],
);
