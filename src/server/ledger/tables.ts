import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { PAYMENT_FLAGS } from "#domain/balance.ts";
import { PAYMENT_KINDS } from "#domain/payment-kinds.ts";
import { users } from "../accounts/tables.ts";
import { orders } from "../orders/tables.ts";
import { idColumn, instantColumn, moneyColumn } from "../platform/database/columns.ts";

/** Money that came in or went back. Rows are only ever added. */
export const ledgerEntries = pgTable(
  "ledger_entries",
  {
    id: idColumn(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    kind: text({ enum: ["payment", "refund"] }).notNull(),
    amount: moneyColumn().notNull(),
    /** An entry in another currency than its order's is kept, but pays nothing of it. */
    currency: text().notNull(),
    method: text({ enum: PAYMENT_KINDS }).notNull(),
    /** The gateway's or the bank's number for it, which is what makes it count once. */
    receipt: text(),
    flag: text({ enum: PAYMENT_FLAGS }),
    /** A refund that takes back a payment recorded by mistake, so no money moved. */
    isUndo: boolean().notNull().default(false),
    /** Null when a gateway reported it. */
    recordedBy: integer().references(() => users.id, { onDelete: "set null" }),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.recordedBy, table.createdAt),
    index("ledger_entries_flagged").on(table.orderId).where(sql`${table.flag} is not null`),
    unique().on(table.kind, table.method, table.receipt),
    check("ledger_entries_amount", sql`${table.amount} > 0`),
  ],
);
export type LedgerEntry = typeof ledgerEntries.$inferSelect;
