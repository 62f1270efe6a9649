import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { CartLineInput } from "#contract/cart.ts";
import type { SharedDelivery } from "#contract/shared-carts.ts";
import type { MerchantText } from "#domain/language.ts";
import { orders } from "../orders/tables.ts";
import { idColumn, instantColumn } from "../platform/database/columns.ts";

export const sharedCarts = pgTable(
  "shared_carts",
  {
    id: idColumn(),
    tokenHash: text().notNull().unique(),
    /** Who made it. See `Visitor.owner`. */
    owner: text().notNull(),
    /** The name is for a product that is deleted later. */
    lines: jsonb().$type<(CartLineInput & { name: MerchantText })[]>().notNull(),
    delivery: jsonb().$type<SharedDelivery>(),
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
