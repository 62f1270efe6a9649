import { pgTable, text } from "drizzle-orm/pg-core";
import type { Language } from "#domain/text/language.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

export const newsletterSubscriptions = pgTable("newsletter_subscriptions", {
  id: idColumn(),
  /** In lower case. */
  email: text().notNull().unique(),
  language: text().$type<Language>().notNull(),
  /** Not hashed, since every later mail carries it. The token can only confirm or end this subscription. */
  token: text().notNull().unique(),
  requestedAt: instantColumn().notNull(),
  /** Null until the address's owner agrees. */
  confirmedAt: instantColumn(),
});
export type SubscriptionRow = typeof newsletterSubscriptions.$inferSelect;
