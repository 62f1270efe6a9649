import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

/** Searches that had no real match. Nothing says who searched. */
export const missedSearches = pgTable("missed_searches", {
  id: idColumn(),
  /** The text without accents or punctuation. */
  key: text().notNull().unique(),
  text: text().notNull(),
  count: integer().notNull(),
  lastSearchedAt: instantColumn().notNull(),
});
export type NewMissedSearch = typeof missedSearches.$inferInsert;
