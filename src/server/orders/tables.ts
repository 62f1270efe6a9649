import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, numeric, pgTable, text } from "drizzle-orm/pg-core";
import type { MerchantText } from "#domain/language.ts";
import type { CurrencyFormat } from "#domain/money.ts";
import { ORDER_STATES } from "#domain/order-states.ts";
import { users } from "../accounts/tables.ts";
import { products } from "../catalog/tables.ts";
import { paymentForms } from "../payments/tables.ts";
import { idColumn, instantColumn, moneyColumn } from "../platform/database/columns.ts";

interface Person {
  name: string;
  lastName: string;
  phone: string;
  email: string;
}

export interface Buyer extends Person {
  address: string;
}

export interface Beneficiary extends Person {
  /** Carné de identidad. */
  identifier: string | null;
}

/** An order holds copies of everything it shows, so later changes to the store never alter it. */
export const orders = pgTable(
  "orders",
  {
    id: idColumn(),
    reference: text().notNull().unique(),
    /** The secret in the order's private link. */
    linkToken: text().notNull().unique(),
    /** A hash of the buyer's Idempotency-Key and of who sent it. */
    retryKey: text().unique(),
    /** A hash of the form that came with that key. */
    requestHash: text(),
    userId: integer().references(() => users.id, { onDelete: "set null" }),
    state: text({ enum: ORDER_STATES }).notNull(),
    language: text({ enum: ["es", "en"] }).notNull(),
    /** The people and the street address are null once they have been erased. */
    buyer: jsonb().$type<Buyer>(),
    beneficiary: jsonb().$type<Beneficiary>(),
    shippingMethod: text({ enum: ["home_shipping", "local_pickup"] }).notNull(),
    province: text(),
    municipality: text(),
    /** Where it is delivered or picked up. */
    address: text(),
    paymentFormId: integer()
      .notNull()
      .references(() => paymentForms.id),
    paymentFormName: jsonb().$type<MerchantText>().notNull(),
    /** Every amount of the order and its lines is in this currency. */
    currency: jsonb().$type<CurrencyFormat>().notNull(),
    exchangeRate: numeric().notNull(),
    subtotal: moneyColumn().notNull(),
    discount: moneyColumn().notNull(),
    discountDescription: jsonb().$type<MerchantText>(),
    shipping: moneyColumn().notNull(),
    total: moneyColumn().notNull(),
    /** The sum of its ledger, written again with each entry. */
    paid: moneyColumn().notNull().default(0),
    /** See `Account`. */
    waived: moneyColumn().notNull().default(0),
    /** When it is cancelled if it is still pending and unpaid. */
    expiresAt: instantColumn(),
    /** The number of the transfer that the buyer says they made, for the merchant to look for. */
    reportedTransfer: text(),
    /** Who placed it and from where, to count their unpaid orders. Cleared once it is no longer pending. */
    placedBy: text(),
    placedFrom: text(),
    /** Its buyer has deleted their account. */
    eraseWhenClosed: boolean().notNull().default(false),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.createdAt),
    index().on(table.userId),
    index().on(table.expiresAt).where(sql`${table.expiresAt} is not null`),
    index().on(table.placedBy).where(sql`${table.placedBy} is not null`),
    index().on(table.placedFrom).where(sql`${table.placedFrom} is not null`),
    check("orders_add_up", sql`${table.total} = ${table.subtotal} - ${table.discount} + ${table.shipping}`),
  ],
);
export type OrderRow = typeof orders.$inferSelect;

export const orderLines = pgTable(
  "order_lines",
  {
    id: idColumn(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    productId: integer().references(() => products.id, { onDelete: "set null" }),
    sku: text(),
    name: jsonb().$type<MerchantText>().notNull(),
    quantity: integer().notNull(),
    unitPrice: moneyColumn().notNull(),
  },
  (table) => [index().on(table.orderId), index().on(table.productId)],
);
export type OrderLineRow = typeof orderLines.$inferSelect;

export const CHANGE_AUTHORS = ["buyer", "merchant", "payment", "expiry"] as const;
export type ChangeAuthor = (typeof CHANGE_AUTHORS)[number];

/** A row for each state that an order has entered. */
export const orderHistory = pgTable(
  "order_history",
  {
    id: idColumn(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    state: text({ enum: ORDER_STATES }).notNull(),
    author: text({ enum: CHANGE_AUTHORS }).notNull().default("buyer"),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.orderId)],
);
