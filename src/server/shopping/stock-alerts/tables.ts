import { index, integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { products } from "#server/catalog/products/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

/** A request for one mail when a sold-out product is back. It is deleted as the mail is queued. */
export const stockAlerts = pgTable(
  "stock_alerts",
  {
    id: idColumn(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    email: text().notNull(),
    language: text({ enum: ["es", "en"] }).notNull(),
    /** Who first asked. See `Visitor.owner`. */
    owner: text().notNull(),
    requestedAt: instantColumn().notNull(),
  },
  (table) => [unique().on(table.productId, table.email), index().on(table.owner)],
);
