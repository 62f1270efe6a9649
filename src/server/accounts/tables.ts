import { sql } from "drizzle-orm";
import { check, pgTable, text } from "drizzle-orm/pg-core";
import { idColumn, instantColumn } from "../platform/database/columns.ts";

export const users = pgTable(
  "users",
  {
    id: idColumn(),
    email: text().notNull().unique(),
    passwordHash: text().notNull(),
    role: text({ enum: ["shopper", "owner"] })
      .notNull()
      .default("shopper"),
    name: text().notNull(),
    lastName: text(),
    phone: text(),
    address: text(),
    language: text({ enum: ["es", "en"] })
      .notNull()
      .default("es"),
    createdAt: instantColumn().notNull().defaultNow(),
  },
  (table) => [check("users_email_lower_case", sql`${table.email} = lower(${table.email})`)],
);
export type UserRow = typeof users.$inferSelect;
