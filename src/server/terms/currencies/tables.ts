import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, numeric, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { RATE_SOURCES, type RateProblem } from "#domain/money/rates.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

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
    /** Prices that are worked out in this currency are rounded to so many minor units. */
    priceStep: integer().notNull().default(1),
    /** When someone, or the source, last set or confirmed the rate. */
    rateSetAt: instantColumn(),
    /** Null when the rate is set by hand. */
    rateSource: text({ enum: RATE_SOURCES }),
    /** Basis points that paying in this currency costs above the source's rate. */
    rateMargin: integer().notNull().default(0),
    /** Basis points that the source may move the rate without the owner's say. */
    rateBound: integer().notNull().default(1000),
    /** Why the source's rate is not applied, for the owner to resolve. */
    rateProblem: jsonb().$type<RateProblem>(),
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

/** Apart from the currencies, so that a token never enters the catalogue's snapshot. */
export const rateFeeds = pgTable("rate_feeds", {
  source: text({ enum: RATE_SOURCES }).primaryKey(),
  token: text(),
  askedAt: instantColumn(),
  failureMailedAt: instantColumn(),
});
