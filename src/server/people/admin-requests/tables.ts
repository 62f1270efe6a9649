import { jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instantColumn } from "#server/platform/database/columns.ts";

/** The merchant's writes that came with an Idempotency-Key and succeeded. */
export const adminRequests = pgTable("admin_requests", {
  /** A hash of the key, its sender and the route. */
  key: text().primaryKey(),
  /** A hash of the key and the request's data. */
  fingerprint: text().notNull(),
  /** What a repeat needs of the result, such as an id. Never a secret or a person's details. */
  made: jsonb(),
  doneAt: instantColumn().notNull(),
});
