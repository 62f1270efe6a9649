import { sql } from "drizzle-orm";
import { check, integer, pgTable } from "drizzle-orm/pg-core";
import { instantColumn } from "#server/platform/database/columns.ts";

/** One row: when the store was last seen running. A long silence means that it was off. */
export const heartbeat = pgTable(
  "heartbeat",
  { id: integer().primaryKey().default(1), seenAt: instantColumn().notNull() },
  (table) => [check("heartbeat_one_row", sql`${table.id} = 1`)],
);
