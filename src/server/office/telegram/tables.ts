import { bigint, integer, pgTable, text } from "drizzle-orm/pg-core";
import { TELEGRAM_PROBLEMS } from "#domain/store/telegram.ts";
import { users } from "#server/people/accounts/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

/** An owner's chat with the store's bot. It has a code while it is awaited, and a chat's id once it is linked. */
export const telegramChats = pgTable("telegram_chats", {
  userId: integer()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  /** Not hashed: its owner's screen shows it again after a reload. */
  code: text().unique(),
  codeExpiresAt: instantColumn(),
  chatId: bigint({ mode: "number" }),
  /** The person's or the group's name in Telegram. */
  title: text(),
  /** Until then no process calls Telegram for this row: another is doing so, or the last call failed. */
  waitsUntil: instantColumn(),
  failures: integer().notNull().default(0),
  problem: text({ enum: TELEGRAM_PROBLEMS }),
});
export type ChatRow = typeof telegramChats.$inferSelect;

/** The orders that an owner has yet to hear of. With no foreign key, unlinking a chat cannot fail a checkout. */
export const telegramAlerts = pgTable("telegram_alerts", {
  id: idColumn(),
  userId: integer().notNull(),
  orderId: integer().notNull(),
});
