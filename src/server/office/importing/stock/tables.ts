import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instantColumn, quantityColumn } from "#server/platform/database/columns.ts";

/** The stock cells that left the store in an export or reached it in an import, to know them when they come again. */
export const stockCells = pgTable(
  "stock_cells",
  {
    /** No foreign key: products are never deleted, and an export must not lock them. */
    productId: integer().notNull(),
    /** See `ORIGINS`. A cell replaces the one of the same origin. */
    origin: text().notNull(),
    /** Null for an empty cell. */
    stock: quantityColumn(),
    firstAt: instantColumn().notNull(),
    lastAt: instantColumn().notNull(),
  },
  (table) => [primaryKey({ columns: [table.productId, table.origin] })],
);
