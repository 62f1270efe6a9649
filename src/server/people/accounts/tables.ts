import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { ROLES } from "#domain/store/roles.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";

export const users = pgTable(
  "users",
  {
    id: idColumn(),
    /** Null for a courier who gets in by a link alone, and has no password. */
    email: text().unique(),
    /**
     * `claimed`: typed by whoever registered, who may be a stranger. `presumed`: given by an owner, or older than
     * confirmations. `confirmed`: a link mailed to the address has been used, which is the only proof.
     */
    emailStatus: text({ enum: ["claimed", "presumed", "confirmed"] })
      .notNull()
      .default("presumed"),
    passwordHash: text().notNull(),
    role: text({ enum: ROLES }).notNull().default("shopper"),
    name: text().notNull(),
    lastName: text(),
    phone: text(),
    address: text(),
    language: text({ enum: ["es", "en"] })
      .notNull()
      .default("es"),
    createdAt: instantColumn().notNull().defaultNow(),
  },
  (table) => [
    check("users_email_lower_case", sql`${table.email} = lower(${table.email})`),
    check(
      "users_office_has_email",
      sql`${table.email} is not null or ${table.role} in ('courier', 'shopper')`,
    ),
  ],
);
export type UserRow = typeof users.$inferSelect;

declare module "#server/platform/http/visitor.ts" {
  interface User extends UserRow {}
}

/** A secret that stands for a user until it expires. Only its hash is kept. */
const secretColumns = () => ({
  tokenHash: text().primaryKey(),
  userId: integer()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  expiresAt: instantColumn().notNull(),
});

export const sessions = pgTable("sessions", secretColumns(), (table) => [index().on(table.userId)]);

export const passwordResets = pgTable(
  "password_resets",
  {
    ...secretColumns(),
    /** The link went only by mail. An invitation's link is also shown to the owner who made it. */
    provesEmail: boolean().notNull().default(false),
    /** The browser that used the link: see `Visitor.key`. A spent link only recognises a repeat. */
    spentBy: text(),
  },
  (table) => [index().on(table.userId)],
);

export const emailConfirmations = pgTable("email_confirmations", secretColumns(), (table) => [
  index().on(table.userId),
]);

export type UserWithEmail = UserRow & { email: string };

export function hasEmail(user: UserRow): user is UserWithEmail {
  return user.email !== null;
}

export function hasConfirmedEmail(user: UserRow): user is UserWithEmail & { emailStatus: "confirmed" } {
  return user.emailStatus === "confirmed";
}
