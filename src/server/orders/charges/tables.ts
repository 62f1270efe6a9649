import { sql } from "drizzle-orm";
import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import type { StartedCharge } from "#server/gateways/gateway.ts";
import { idColumn, instantColumn, moneyColumn } from "#server/platform/database/columns.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { orders } from "../records/tables.ts";

/** Each try at paying an order through a gateway. */
export const charges = pgTable(
  "charges",
  {
    id: idColumn(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    paymentFormId: integer()
      .notNull()
      .references(() => paymentForms.id),
    externalId: text().notNull().unique(),
    /** A hash of the secret in the address for notices. */
    noticeKey: text().notNull().unique(),
    amount: moneyColumn().notNull(),
    currency: text().notNull(),
    /** "unstarted" until the gateway accepts the charge, which may be never. */
    state: text({ enum: ["unstarted", "pending", "failed", "paid"] }).notNull(),
    gatewayId: text(),
    next: jsonb().$type<StartedCharge["next"]>(),
    /** When the gateway's page or code stops working. */
    expiresAt: instantColumn(),
    /** When to ask the gateway next. Null once the charge is not watched. */
    checkAt: instantColumn(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.orderId), index().on(table.checkAt).where(sql`${table.checkAt} is not null`)],
);
export type ChargeRow = typeof charges.$inferSelect;

/** Until when each gateway has asked to be left alone. Stored, so that every process obeys. */
export const gatewayPauses = pgTable("gateway_pauses", {
  kind: text({ enum: PAYMENT_KINDS }).primaryKey(),
  endsAt: instantColumn().notNull(),
});
