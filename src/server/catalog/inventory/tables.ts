import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { STOCK_REASONS } from "#domain/catalog/stock-reasons.ts";
import { orders } from "#server/orders/records/tables.ts";
import { users } from "#server/people/accounts/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";
import { products } from "../products/tables.ts";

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
