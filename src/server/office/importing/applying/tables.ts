import { index, integer, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { instantColumn } from "#server/platform/database/columns.ts";

/** Rows on their way into `products`. */
export const importStaged = pgTable(
  "import_staged",
  {
    batch: uuid().notNull(),
    position: integer().notNull(),
    /** Null for a new product. */
    productId: integer(),
    /** The values to write, by column. */
    patch: jsonb().notNull(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.batch, table.productId, table.position)],
);
