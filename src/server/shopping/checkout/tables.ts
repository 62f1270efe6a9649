import { pgTable, text } from "drizzle-orm/pg-core";
import { instantColumn } from "#server/platform/database/columns.ts";

/** Keys whose buyer has been told that they placed no order. */
export const withdrawnKeys = pgTable("withdrawn_keys", {
  /** See `retryKeyOf`. */
  retryKey: text().primaryKey(),
  withdrawnAt: instantColumn().notNull(),
});
