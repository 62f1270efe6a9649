import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instantColumn } from "../database/columns.ts";

export const rateLimits = pgTable("rate_limits", {
  /** A hash, since what is counted is an email or an IP address. */
  key: text().primaryKey(),
  attempts: integer().notNull(),
  expiresAt: instantColumn().notNull(),
});
