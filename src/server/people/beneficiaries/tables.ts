import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { idColumn } from "#server/platform/database/columns.ts";
import { users } from "../accounts/tables.ts";

const savedAddressColumns = () => ({ province: text(), municipality: text(), address: text() });

export const beneficiaries = pgTable(
  "beneficiaries",
  {
    id: idColumn(),
    userId: integer()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    name: text().notNull(),
    lastName: text().notNull(),
    phone: text().notNull(),
    email: text().notNull(),
    /** Carné de identidad. */
    identifier: text().notNull(),
    ...savedAddressColumns(),
  },
  (table) => [index().on(table.userId)],
);
export type BeneficiaryRow = typeof beneficiaries.$inferSelect;

/** Whom a user last ordered for, and the address at which they receive orders themself. */
export const deliveryHabits = pgTable("delivery_habits", {
  userId: integer()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  /** Null stands for the user. */
  lastBeneficiaryId: integer().references(() => beneficiaries.id, { onDelete: "set null" }),
  ...savedAddressColumns(),
});
