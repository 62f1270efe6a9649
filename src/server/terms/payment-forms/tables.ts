import { boolean, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { idColumn } from "#server/platform/database/columns.ts";

export const paymentForms = pgTable("payment_forms", {
  id: idColumn(),
  kind: text({ enum: PAYMENT_KINDS }).notNull(),
  name: jsonb().$type<MerchantText>().notNull(),
  description: jsonb().$type<MerchantText>().notNull(),
  /** The currencies that the form takes, the preferred one first. Empty means all. */
  currencyCodes: jsonb().$type<string[]>().notNull().default([]),
  /** A transfer's instructions, or a gateway's credentials. They never leave the server as they are. */
  settings: jsonb().$type<Record<string, unknown>>().notNull().default({}),
  /** How long a pending order keeps its stock. Null is the default of its kind. */
  expiresAfterMinutes: integer(),
  isActive: boolean().notNull().default(true),
  position: integer().notNull().default(0),
});
export type PaymentFormRow = typeof paymentForms.$inferSelect;
