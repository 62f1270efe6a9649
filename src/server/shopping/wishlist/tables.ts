import { integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { products } from "#server/catalog/products/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

export const wishes = pgTable(
  "wishes",
  {
    id: idColumn(),
    /** See `Visitor.owner`. */
    owner: text().notNull(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    createdAt: instantColumn().notNull(),
  },
  (table) => [unique().on(table.owner, table.productId)],
);
