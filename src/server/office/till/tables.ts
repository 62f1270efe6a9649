import { sql } from "drizzle-orm";
import { check, date, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { ROLES } from "#domain/store/roles.ts";
import { TILL_ENTRY_KINDS } from "#domain/till/entry-kinds.ts";
import type { Count, Figures } from "#domain/till/figures.ts";
import { users } from "#server/people/accounts/tables.ts";
import { idColumn, instantColumn, moneyColumn } from "#server/platform/database/columns.ts";

/** What the team notes about a day's cash, beside the ledger. No row is deleted: a wrong one is voided. */
export const tillEntries = pgTable(
  "till_entries",
  {
    id: idColumn(),
    /** In Havana. */
    day: date().notNull(),
    kind: text({ enum: TILL_ENTRY_KINDS }).notNull(),
    amount: moneyColumn().notNull(),
    currency: text().notNull(),
    reason: text(),
    /** Whose hand-in it is. */
    personId: integer().references(() => users.id, { onDelete: "set null" }),
    recordedByName: text().notNull(),
    createdAt: instantColumn().notNull(),
    voidedByName: text(),
    voidedAt: instantColumn(),
  },
  (table) => [index().on(table.day), check("till_entries_amount", sql`${table.amount} >= 0`)],
);
export type TillEntryRow = typeof tillEntries.$inferSelect;

/** Rows are only ever added, and hold all that they show, so nothing later alters one. */
export const tillCloses = pgTable(
  "till_closes",
  {
    id: idColumn(),
    day: date().notNull(),
    figures: jsonb().$type<Figures>().notNull(),
    counts: jsonb().$type<Count[]>().notNull(),
    note: text(),
    closedByName: text().notNull(),
    closedByRole: text({ enum: ROLES }).notNull(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.day)],
);
export type TillCloseRow = typeof tillCloses.$inferSelect;
