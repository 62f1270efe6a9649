import { sql } from "drizzle-orm";
import { check, integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { products } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { idColumn, instantColumn, moneyColumn, quantityColumn } from "#server/platform/database/columns.ts";

/** Made by the first change, so that browsing writes nothing. */
export const carts = pgTable("carts", {
  id: idColumn(),
  /** See `Visitor.owner`. */
  owner: text().notNull().unique(),
  updatedAt: instantColumn().notNull(),
  /** When the owner last placed an order. */
  orderedAt: instantColumn(),
  /** The order that last refilled the cart, and when. Checkout starts with its recipient. */
  repeatedOrderId: integer().references(() => orders.id, { onDelete: "set null" }),
  repeatedAt: instantColumn(),
});

export const cartLines = pgTable(
  "cart_lines",
  {
    id: idColumn(),
    cartId: integer()
      .notNull()
      .references(() => carts.id, { onDelete: "cascade" }),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    quantity: quantityColumn().notNull(),
    /** The shelf price, in the main currency, when the shopper last set the line. */
    priceSeen: moneyColumn().notNull(),
  },
  (table) => [
    unique().on(table.cartId, table.productId),
    check("cart_lines_quantity", sql`${table.quantity} > 0`),
  ],
);
