import { type SQL, sql } from "drizzle-orm";
import { products } from "../catalog/tables.ts";

/** Published, counted, and at or under its own threshold. Sold out counts as low. */
export const isLowOnStock: SQL = sql`(${products.isPublished} and ${products.stock} <= ${products.lowStockAt})`;
