import { integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { moneyColumn } from "#server/platform/database/columns.ts";

/** See `Schedule`. A municipality with no row has its province's. */
export const deliverySchedules = pgTable("delivery_schedules", {
  /** A division's code, or `pickup`. */
  zone: text().primaryKey(),
  weekdays: jsonb().$type<number[]>().notNull(),
  leadDays: integer().notNull(),
  cutoff: text(),
  capacity: integer(),
  minimumOrder: moneyColumn(),
  freeFrom: moneyColumn(),
});
