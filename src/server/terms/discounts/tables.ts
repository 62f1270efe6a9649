import { sql } from "drizzle-orm";
import { boolean, check, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { MerchantText } from "#domain/text/language.ts";
import { idColumn, instantColumn, moneyColumn } from "#server/platform/database/columns.ts";

/** A row is a `DiscountRule` with its texts. */
export const discounts = pgTable(
  "discounts",
  {
    id: idColumn(),
    name: jsonb().$type<MerchantText>().notNull(),
    description: jsonb().$type<MerchantText>().notNull(),
    appliesTo: text({ enum: ["cart", "product", "category"] }).notNull(),
    targetIds: jsonb().$type<number[]>().notNull().default([]),
    kind: text({ enum: ["percent", "fixed"] }).notNull(),
    value: moneyColumn().notNull(),
    minimumOrder: moneyColumn().notNull().default(0),
    startsAt: instantColumn(),
    endsAt: instantColumn(),
    isActive: boolean().notNull().default(true),
  },
  (table) => [check("discounts_amounts", sql`${table.value} >= 0 and ${table.minimumOrder} >= 0`)],
);
export type DiscountRow = typeof discounts.$inferSelect;
