import { jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { idColumn } from "#server/platform/database/columns.ts";

/** The merchant's own groups, and their changes to the built-in ones, which need no row until then. */
export const synonymGroups = pgTable("synonym_groups", {
  id: idColumn(),
  /** A built-in group's key, or a random one. */
  key: text().notNull().unique(),
  /** Empty for a built-in group that was removed. */
  words: jsonb().$type<string[]>().notNull(),
});
