import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { products } from "../catalog/tables.ts";
import { orders } from "../orders/tables.ts";
import { idColumn, instantColumn } from "../platform/database/columns.ts";

/** Why a counted product's stock changed. An order's rows say exactly what cancelling it must give back. */
export const stockMovements = pgTable(
  "stock_movements",
  {
    id: idColumn(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    change: integer().notNull(),
    reason: text({ enum: ["order", "cancellation", "import"] }).notNull(),
    orderId: integer().references(() => orders.id),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.productId), index().on(table.orderId)],
);
