import { index, pgTable } from "drizzle-orm/pg-core";
import { instantColumn } from "#server/platform/database/columns.ts";

/**
 * Triggers add a row whenever something that sales add up changes in an order already placed.
 * Rows are only ever added, so no writer waits for another, and a day's count of them only rises.
 */
export const salesCorrections = pgTable(
  "sales_corrections",
  { orderPlacedAt: instantColumn().notNull() },
  (table) => [index().on(table.orderPlacedAt)],
);
