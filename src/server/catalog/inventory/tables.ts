import { sql } from "drizzle-orm";
import { index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { STOCK_REASONS } from "#domain/catalog/stock-reasons.ts";
import { users } from "#server/people/accounts/tables.ts";
import { idColumn, instantColumn, moneyColumn, quantityColumn } from "#server/platform/database/columns.ts";
import { products } from "../products/tables.ts";

/** Why a counted product's stock changed. An order's rows say what it has taken and given back. */
export const stockMovements = pgTable(
  "stock_movements",
  {
    id: idColumn(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    change: quantityColumn().notNull(),
    reason: text({ enum: STOCK_REASONS }).notNull(),
    /** Orders stand above the inventory, so a migration gives this its foreign key by hand. */
    orderId: integer(),
    /** The author, in the back office. The name outlives the account. */
    userId: integer().references(() => users.id, { onDelete: "set null" }),
    userName: text(),
    note: text(),
    /** For goods received or lost: a unit's cost in the main currency, which only owners may see. */
    cost: moneyColumn(),
    /** Who sold the goods received. */
    supplier: text(),
    /** Null when the product was not counted afterwards, or the row is older than this column. */
    stockAfter: quantityColumn(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.productId),
    index().on(table.orderId),
    index("stock_movements_losses").on(table.createdAt).where(sql`${table.reason} = 'loss'`),
  ],
);

/** What each line of an order has taken from a counted product, and would give back if it were cancelled. */
export const stockReservations = pgTable(
  "stock_reservations",
  {
    /** A migration gives this foreign key by hand too. Deleting the line deletes the row. */
    orderLineId: integer().notNull(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    quantity: quantityColumn().notNull(),
  },
  (table) => [primaryKey({ columns: [table.orderLineId, table.productId] })],
);
