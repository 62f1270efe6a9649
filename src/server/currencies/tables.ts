import { sql } from "drizzle-orm";
import { boolean, check, jsonb, numeric, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { MerchantText } from "#domain/language.ts";
import { idColumn } from "../platform/database/columns.ts";

export const currencies = pgTable(
  "currencies",
  {
    id: idColumn(),
    code: text().notNull().unique(),
    name: jsonb().$type<MerchantText>().notNull(),
    symbol: text().notNull(),
    position: text({ enum: ["front", "back"] }).notNull(),
    isMain: boolean().notNull().default(false),
    /** Units of this currency per one unit of the main one. */
    exchangeRate: numeric().notNull(),
  },
  (table) => [
    uniqueIndex("currencies_one_main").on(table.isMain).where(sql`${table.isMain}`),
    check(
      "currencies_rate",
      sql`${table.exchangeRate} > 0 and (not ${table.isMain} or ${table.exchangeRate} = 1)`,
    ),
  ],
);
export type CurrencyRow = typeof currencies.$inferSelect;
