import { index, integer, numeric, pgTable, text } from "drizzle-orm/pg-core";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

/** An order's rate is against the main currency of its day, so each change of that currency leaves a row. */
export const formerMainCurrencies = pgTable("former_main_currencies", {
  id: idColumn(),
  code: text().notNull(),
  /** The last order that was placed while it was the main one. */
  lastOrderId: integer().notNull(),
  /** Units of its successor per one unit of it, when it gave way. */
  exchangeRate: numeric().notNull(),
});

/**
 * Triggers add a row whenever something that sales add up changes in an order already placed.
 * Rows are only ever added, so no writer waits for another, and a day's count of them only rises.
 */
export const salesCorrections = pgTable(
  "sales_corrections",
  { orderPlacedAt: instantColumn().notNull() },
  (table) => [index().on(table.orderPlacedAt)],
);
