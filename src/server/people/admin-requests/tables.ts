import { jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instantColumn } from "#server/platform/database/columns.ts";

/** The merchant's writes that came with an Idempotency-Key and succeeded. */
export const adminRequests = pgTable("admin_requests", {
  /** A hash of the key, of who sent it and of where to. */
  key: text().primaryKey(),
  /** A hash of the key and of what came with it. */
  fingerprint: text().notNull(),
  /** What a repeat needs of what it made, such as its id. Never a secret or a person's details. */
  made: jsonb(),
  doneAt: instantColumn().notNull(),
});
