import { boolean, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { IMPORT_LISTS, IMPORT_STATES, type ImportList } from "#domain/catalog/imports.ts";
import type { Localized } from "#domain/text/language.ts";
import { users } from "#server/people/accounts/tables.ts";
import { idColumn, instantColumn } from "#server/platform/database/columns.ts";
import type { Remark } from "../common/draft.ts";
import type { Layout } from "../common/layout.ts";
import type { Progress } from "../common/pace.ts";
import type { StockCounts } from "../planning/stored-catalog.ts";
import type { RowChange } from "../preview/changes.ts";

/** Work in hand, swept within days. Backups leave out every table whose name starts with `import_`. */

/** A preview or a result, in figures. */
export interface RunSummary {
  /** A hash of the lists. */
  version: string;
  currency: string;
  counts: Record<Exclude<ImportList, "pictures" | "kept"> | "unchanged", number> & { kept?: number };
  /** Addresses to fetch. */
  pictures: number;
  needsDecimalMark: boolean;
  needsColumns?: boolean;
  sheets: string[];
  differsFromPreview: boolean;
}

export const importRuns = pgTable("import_runs", {
  id: idColumn(),
  /** Who uploaded the file, and then who confirmed it. */
  userId: integer().references(() => users.id, { onDelete: "set null" }),
  fileName: text().notNull(),
  size: integer().notNull(),
  state: text({ enum: IMPORT_STATES }).notNull(),
  decimalMark: text({ enum: [",", "."] }),
  sheet: text(),
  /** How the preview read the columns. Its choices hold for the import, whatever is remembered by then. */
  layout: jsonb().$type<Layout>(),
  /** Someone chose columns for this run, so the import remembers them. */
  hasOwnChoices: boolean().notNull().default(false),
  skipBadRows: boolean().notNull().default(false),
  fetchPictures: boolean().notNull().default(false),
  /** Names the job that is working on the run. */
  claim: uuid(),
  progress: jsonb().$type<Progress>(),
  summary: jsonb().$type<RunSummary>(),
  createdAt: instantColumn().notNull(),
  /** A live job keeps renewing this time. */
  touchedAt: instantColumn().notNull(),
});
export type ImportRun = typeof importRuns.$inferSelect;

const runId = () =>
  integer()
    .notNull()
    .references(() => importRuns.id, { onDelete: "cascade" });

/** The uploaded file, until it is imported. */
export const importParts = pgTable(
  "import_parts",
  { runId: runId(), number: integer().notNull(), base64: text().notNull() },
  (table) => [primaryKey({ columns: [table.runId, table.number] })],
);

/** What the preview was made against. Apart from its run, which is read every second. */
export const importStockSeen = pgTable("import_stock_seen", {
  runId: runId().primaryKey(),
  counts: jsonb().$type<StockCounts>().notNull(),
  /** The latest stock movement when the file was first read. */
  lastMovementId: integer(),
});

/** The lists of the preview, which those of the result replace. */
export const importLines = pgTable(
  "import_lines",
  {
    runId: runId(),
    list: text({ enum: IMPORT_LISTS }).notNull(),
    position: integer().notNull(),
    line: jsonb().$type<Remark | RowChange>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.list, table.position] })],
);

/** The addresses that an import left to fetch. */
export const importPictures = pgTable(
  "import_pictures",
  {
    runId: runId(),
    position: integer().notNull(),
    row: integer().notNull(),
    source: text().notNull(),
    slugs: jsonb().$type<string[]>().notNull(),
    state: text({ enum: ["waiting", "fetched", "failed"] })
      .notNull()
      .default("waiting"),
    cause: jsonb().$type<Localized>(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.position] })],
);
