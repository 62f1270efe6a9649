import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { CartLineInput } from "#contract/cart.ts";
import type { SharedDelivery } from "#contract/shared-carts.ts";
import type { Unit } from "#domain/catalog/quantity.ts";
import type { Language, MerchantText } from "#domain/text/language.ts";
import { orders } from "#server/orders/records/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

/** The quantity is a decimal, as in the API. The name is for a product that is deleted later. */
export type NamedLine = CartLineInput & { name: MerchantText; unit?: Unit };

export const sharedCarts = pgTable(
  "shared_carts",
  {
    id: idColumn(),
    tokenHash: text().notNull().unique(),
    /** The link's maker. See `Visitor.owner`. */
    owner: text().notNull(),
    lines: jsonb().$type<NamedLine[]>().notNull(),
    delivery: jsonb().$type<SharedDelivery>(),
    /** Where the maker wants to hear of an order. Whoever opens the link never sees it. */
    notifyEmail: text(),
    language: text().$type<Language>().notNull().default("es"),
    /** With the key of the request that made the link, which is not stored, this gives the secret again. */
    seed: text(),
    createdAt: instantColumn().notNull(),
    expiresAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.owner)],
);
export type SharedCartRow = typeof sharedCarts.$inferSelect;

/** A link that someone has put in their cart. Once they order, the row names the order instead of them. */
export const sharedCartUses = pgTable(
  "shared_cart_uses",
  {
    id: idColumn(),
    sharedCartId: integer()
      .notNull()
      .references(() => sharedCarts.id, { onDelete: "cascade" }),
    taker: text().unique(),
    orderId: integer().references(() => orders.id, { onDelete: "cascade" }),
  },
  (table) => [index().on(table.sharedCartId)],
);

/** An order that someone else made from a link, as the link's maker is told of it. It outlives the link. */
export const sharedCartNews = pgTable(
  "shared_cart_news",
  {
    orderId: integer()
      .primaryKey()
      .references(() => orders.id, { onDelete: "cascade" }),
    sharedCartId: integer().references(() => sharedCarts.id, { onDelete: "set null" }),
    /** The link's maker. See `Visitor.owner`. */
    owner: text().notNull(),
    /** What the order took of the link. The payer's own lines are not the maker's business. */
    lines: jsonb().$type<NamedLine[]>().notNull(),
    /** Null means the email of the maker's account, if any. */
    email: text(),
    language: text().$type<Language>().notNull(),
    /** The last news that the maker has acted on. */
    seen: text({ enum: ["ordered", "cancelled"] }),
    orderedAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.owner)],
);
export type NewsRow = typeof sharedCartNews.$inferSelect;
