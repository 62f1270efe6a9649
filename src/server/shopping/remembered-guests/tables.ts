import { boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { orders } from "#server/orders/records/tables.ts";
import { instantColumn } from "#server/platform/database/columns.ts";

/** A browser whose guest asked to be remembered. The details are the order's own, so erasing them there is enough. */
export const rememberedGuests = pgTable(
  "remembered_guests",
  {
    /** See `Visitor.owner`. A login or a logout gives the browser a new one. */
    owner: text().primaryKey(),
    orderId: integer()
      .notNull()
      .references(() => orders.id, { onDelete: "cascade" }),
    /** False when the recipient came with a shared cart, whose details go when its link does. */
    hasRecipient: boolean().notNull(),
    expiresAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.orderId)],
);
