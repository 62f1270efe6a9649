import { jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { ManualPrice } from "#domain/shipping-price.ts";
import { moneyColumn } from "../platform/database/columns.ts";

/** The store delivers to a municipality when it or its province has a price. */
export const shippingZones = pgTable("shipping_zones", {
  /** A province's or a municipality's code. */
  divisionCode: text().primaryKey(),
  price: moneyColumn(),
  manualPrices: jsonb().$type<ManualPrice[]>().notNull().default([]),
});
