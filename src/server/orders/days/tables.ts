import { date, pgTable, primaryKey, text } from "drizzle-orm/pg-core";

/** Dates that take no more orders in a zone, nor in the zones inside it. */
export const closedDays = pgTable(
  "closed_days",
  { day: date().notNull(), zone: text().notNull() },
  (table) => [primaryKey({ columns: [table.day, table.zone] })],
);
