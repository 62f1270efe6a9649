import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { STOCK_REASONS } from "#domain/stock-reasons.ts";
import { users } from "../accounts/tables.ts";
import { products } from "../catalog/tables.ts";
import { orders } from "../orders/tables.ts";
import { idColumn, instantColumn } from "../platform/database/columns.ts";

/** Why a counted product's stock changed. An order's rows say what it has taken and given back. */
export const stockMovements = pgTable(
  "stock_movements",
  {
    id: idColumn(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    change: integer().notNull(),
    reason: text({ enum: STOCK_REASONS }).notNull(),
    orderId: integer().references(() => orders.id),
    /** Who did it in the back office. The name outlives the account. */
    userId: integer().references(() => users.id, { onDelete: "set null" }),
    userName: text(),
    note: text(),
    /** Null when the product was not counted afterwards, or the row is older than this column. */
    stockAfter: integer(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.productId), index().on(table.orderId)],
);
