import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { products } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

export const ratings = pgTable(
  "ratings",
  {
    id: idColumn(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    /** The order through which the rating was last given. Only that order says who gave it. */
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    stars: integer().notNull(),
    comment: text(),
    /** Set by the merchant. A hidden rating is neither shown nor counted. */
    isHidden: boolean().notNull().default(false),
    ratedAt: instantColumn().notNull(),
  },
  (table) => [
    unique().on(table.productId, table.orderId),
    index().on(table.orderId),
    check("ratings_stars", sql`${table.stars} between 1 and 5`),
  ],
);
