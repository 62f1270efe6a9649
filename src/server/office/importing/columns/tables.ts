import { jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { Choices } from "../common/layout.ts";

/** What the merchant said of a header's columns, for the next file that has it. */
export const columnChoices = pgTable("column_choices", {
  headerKey: text().primaryKey(),
  choices: jsonb().$type<Choices>().notNull(),
});
