import { boolean, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { MerchantText } from "#domain/language.ts";
import { idColumn } from "../platform/database/columns.ts";

export const paymentForms = pgTable("payment_forms", {
  id: idColumn(),
  kind: text({ enum: ["cash"] }).notNull(),
  name: jsonb().$type<MerchantText>().notNull(),
  description: jsonb().$type<MerchantText>().notNull(),
  /** The codes of the currencies that it takes, the preferred one first. Empty means all of them. */
  currencyCodes: jsonb().$type<string[]>().notNull().default([]),
  isActive: boolean().notNull().default(true),
  position: integer().notNull().default(0),
});
export type PaymentFormRow = typeof paymentForms.$inferSelect;
