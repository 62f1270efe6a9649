import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { SHOP_PAGE_SIZE } from "#domain/catalog/listing.ts";
import type { MerchantText } from "#domain/text/language.ts";
import type { MailAccount } from "#server/platform/mail/sender.ts";

export interface StoredBanner {
  /** Missing until the list is first edited: a banner then goes by its place. */
  id?: number;
  pictureId: string;
  title: MerchantText;
  text: MerchantText;
  /** A path within the store. */
  link: string;
}

export interface TelegramBot {
  /** A secret. */
  token: string;
  username: string;
}

/** One row. A database without the row has no store yet. */
export const storeSettings = pgTable(
  "store_settings",
  {
    id: integer().primaryKey().default(1),
    isDemo: boolean().notNull().default(false),
    name: text().notNull(),
    description: jsonb().$type<MerchantText>().notNull(),
    address: text(),
    phone: text(),
    email: text(),
    logoId: text(),
    facebookUrl: text(),
    twitterUrl: text(),
    instagramUrl: text(),
    accentColor: text().notNull().default("#0b7a4b"),
    banners: jsonb().$type<StoredBanner[]>().notNull().default([]),
    /** Local pickup is on when there is an address to pick up from. */
    pickupAddress: text(),
    orderHistoryPageSize: integer().notNull().default(1),
    shopPageSize: integer().notNull().default(SHOP_PAGE_SIZE),
    /** Basis points that staff may take off an order that they enter. */
    staffDiscountLimit: integer().notNull().default(0),
    /** For how many days after a delivery its buyer can report a problem. 0 takes no claims. */
    claimDays: integer().notNull().default(3),
    mailAccount: jsonb().$type<MailAccount>(),
    /** Here, so that checkout knows from its terms whether there is one. */
    telegramBot: jsonb().$type<TelegramBot>(),
  },
  (table) => [check("store_settings_one_row", sql`${table.id} = 1`)],
);
export type SettingsRow = typeof storeSettings.$inferSelect;
