import { jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instantColumn } from "#server/platform/database/columns.ts";

/** What each key has added to a cart, so that a repeat adds nothing. */
export const cartAdditions = pgTable("cart_additions", {
  /** A hash of the key and of whose cart it is. */
  key: text().primaryKey(),
  /** Units by product id. */
  units: jsonb().$type<Record<number, number>>().notNull(),
  addedAt: instantColumn().notNull(),
});
