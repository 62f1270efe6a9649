import { type SQL, sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import type { DayRates } from "#domain/money/day-rates.ts";
import { PAYMENT_FLAGS } from "#domain/orders/balance.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import type { ChangeGiven } from "#domain/orders/tenders.ts";
import { users } from "#server/people/accounts/tables.ts";
import { idColumn, instantColumn, moneyColumn } from "#server/platform/database/columns.ts";
import { orders } from "../records/tables.ts";

/** Cash or a transfer that was wholly undone can be recorded again. A gateway's repeated notice must not be. */
export const holdsItsReceipt: SQL = sql`(undone < amount or method not in ('cash', 'transfer'))`;

/** Money that came in or went back. No row is deleted, and only `undone` changes. */
export const ledgerEntries = pgTable(
  "ledger_entries",
  {
    id: idColumn(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    kind: text({ enum: ["payment", "refund"] }).notNull(),
    /** What was handed over. */
    amount: moneyColumn().notNull(),
    currency: text().notNull(),
    /** See `Exchange`. An entry in another currency than its order's and with no rate is kept, but has no value. */
    rate: numeric(),
    /** What it pays or returns of the order, in the order's currency. */
    value: moneyColumn().notNull(),
    change: jsonb().$type<ChangeGiven[]>().notNull().default([]),
    /** The store's own rates as it was recorded. */
    dayRates: jsonb().$type<DayRates>().notNull().default({}),
    method: text({ enum: PAYMENT_KINDS }).notNull(),
    /** The gateway's or the bank's number, which makes the entry count once. */
    receipt: text(),
    flag: text({ enum: PAYMENT_FLAGS }),
    /** The part of a payment that a later refund took back as recorded by mistake. */
    undone: moneyColumn().notNull().default(0),
    /** A refund that gave nothing back: it undid a payment recorded by mistake. */
    isUndoing: boolean().notNull().default(false),
    /** Null for a gateway's entry. */
    recordedBy: integer().references(() => users.id, { onDelete: "set null" }),
    /** The recorder's role at the time: a courier who leaves the team still owes the day's cash. */
    isByCourier: boolean().notNull().default(false),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.recordedBy, table.createdAt),
    index().on(table.createdAt),
    index("ledger_entries_flagged").on(table.orderId).where(sql`${table.flag} is not null`),
    uniqueIndex("ledger_entries_receipt").on(table.kind, table.method, table.receipt).where(holdsItsReceipt),
    check("ledger_entries_amount", sql`${table.amount} > 0`),
  ],
);
export type LedgerEntry = typeof ledgerEntries.$inferSelect;
