import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { CHANGE_AREAS } from "#domain/store/change-areas.ts";
import type { Localized } from "#domain/text/language.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";
import { users } from "../accounts/tables.ts";

/** A value as the merchant reads it. Null is none. */
export type ShownValue = string | Localized | null;

export interface FieldChange {
  field: Localized;
  from: ShownValue;
  to: ShownValue;
}

/** Who changed what. Rows are only ever added, and hold their own wording, so they outlive what they speak of. */
export const changeLog = pgTable(
  "change_log",
  {
    id: idColumn(),
    userId: integer().references(() => users.id, { onDelete: "set null" }),
    /** Null for a job or a command. */
    userName: text(),
    area: text({ enum: CHANGE_AREAS }).notNull(),
    /** The id of what was changed, within its area. */
    recordId: integer(),
    summary: jsonb().$type<Localized>().notNull(),
    fields: jsonb().$type<FieldChange[]>().notNull(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.area, table.recordId), index().on(table.userId)],
);
export type ChangeRow = typeof changeLog.$inferSelect;
