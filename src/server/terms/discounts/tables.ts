import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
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
    /** As `normalizeCode` leaves it. A discount with a code is never automatic, and never listed. */
    code: text().unique(),
    /** Null is no limit. Uses are counted from `orders`, so using a code writes nothing here. */
    maxUses: integer(),
    maxUsesPerBuyer: integer(),
    freeDelivery: boolean().notNull().default(false),
    /** The answer to a claim: a fixed amount off one order. */
    isVoucher: boolean().notNull().default(false),
  },
  (table) => [
    check("discounts_amounts", sql`${table.value} >= 0 and ${table.minimumOrder} >= 0`),
    check("discounts_uses", sql`${table.maxUses} > 0 and ${table.maxUsesPerBuyer} > 0`),
    check(
      "discounts_need_code",
      sql`${table.code} is not null or (${table.maxUses} is null and ${table.maxUsesPerBuyer} is null and not ${table.freeDelivery})`,
    ),
    check(
      "discounts_vouchers",
      sql`not ${table.isVoucher} or (${table.kind} = 'fixed' and ${table.maxUses} is not distinct from 1)`,
    ),
  ],
);
export type DiscountRow = typeof discounts.$inferSelect;
