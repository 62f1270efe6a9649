import { pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { PageSlug } from "#domain/store/pages.ts";
import type { Language } from "#domain/text/language.ts";

/** What the merchant wrote in place of a built-in page, in the format of `plain-format.ts`. */
export const pageTexts = pgTable(
  "page_texts",
  {
    slug: text().$type<PageSlug>().notNull(),
    language: text().$type<Language>().notNull(),
    text: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.slug, table.language] })],
);
