import { boolean, date, jsonb, pgTable } from "drizzle-orm/pg-core";
import type { Localized } from "#domain/text/language.ts";
import { instantColumn } from "#server/platform/database/columns.ts";

/** The latest day's attempt. Processes that share the database take turns through it. */
export const dailyBackups = pgTable("daily_backups", {
  day: date().primaryKey(),
  triedAt: instantColumn().notNull(),
  isDone: boolean().notNull().default(false),
  problem: jsonb().$type<Localized>(),
});
