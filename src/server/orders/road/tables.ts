import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { REPORT_KINDS, REPORT_OUTCOMES, type ReportConflict } from "#domain/orders/road-reports.ts";
import { users } from "#server/people/accounts/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";
import { orders } from "../records/tables.ts";

/** No row is deleted, so a report counts once however late it is repeated. None holds a customer's details. */
export const deliveryReports = pgTable(
  "delivery_reports",
  {
    id: idColumn(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    /** A hash of the Idempotency-Key, of who sent it and of the order. */
    key: text().notNull().unique(),
    /** A hash of what came with that key. */
    fingerprint: text().notNull(),
    /** The Idempotency-Key itself, by which its sender's phone knows it on the sheet. */
    sentKey: text(),
    userId: integer().references(() => users.id, { onDelete: "set null" }),
    kind: text({ enum: REPORT_KINDS }).notNull(),
    /** What was collected, in words. */
    money: text(),
    outcome: text({ enum: REPORT_OUTCOMES }).notNull(),
    conflicts: jsonb().$type<ReportConflict[]>().notNull(),
    /** It has conflicts, and the office has not marked them as dealt with. */
    isOpen: boolean().notNull(),
    userName: text().notNull(),
    happenedAt: instantColumn().notNull(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.createdAt),
    index().on(table.userId, table.id),
    index("delivery_reports_open").on(table.orderId).where(sql`${table.isOpen}`),
  ],
);
export type ReportRow = typeof deliveryReports.$inferSelect;

/** Whoever had an order before its present courier. Their phone may still hold reports on it. */
export const formerAssignments = pgTable(
  "former_assignments",
  {
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    courierId: integer()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.courierId] })],
);
