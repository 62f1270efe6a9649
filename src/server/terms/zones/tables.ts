import { boolean, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { ManualPrice } from "#domain/money/delivery-price.ts";
import { moneyColumn } from "#server/platform/database/columns.ts";

/** The store delivers to a municipality when it or its province has a price, and neither is paused. */
export const shippingZones = pgTable("shipping_zones", {
  /** A province's or a municipality's code. */
  divisionCode: text().primaryKey(),
  price: moneyColumn(),
  manualPrices: jsonb().$type<ManualPrice[]>().notNull().default([]),
  isPaused: boolean().notNull().default(false),
});
export type ZoneRow = typeof shippingZones.$inferSelect;
