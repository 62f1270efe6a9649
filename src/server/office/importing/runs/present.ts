import { and, count, desc, eq } from "drizzle-orm";
import type { ImportLine, ProductImport } from "#contract/admin/imports.ts";
import type { Page } from "#contract/envelopes.ts";
import type { PageQuery } from "#contract/fields.ts";
import type { ImportList } from "#domain/catalog/imports.ts";
import type { Language } from "#domain/text/language.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { excerpt } from "../common/excerpt.ts";
import { canOpen } from "./access.ts";
import { IMPORTED } from "./runs.ts";
import { type ImportRun, importLines, importPictures, importRuns } from "./tables.ts";

const LINES_PER_PAGE = 20;
const RUNS_LISTED = 10;

type Summary = NonNullable<ProductImport["summary"]>;

/** While a job rewrites the lists, or after it was cut off, the lists mean nothing. */
function hasLists({ state }: ImportRun): boolean {
  return state === "previewed" || IMPORTED.includes(state);
}

async function countPictures(db: Db, run: ImportRun, total: number): Promise<Summary["pictures"]> {
  if (total === 0 || !IMPORTED.includes(run.state)) return { waiting: total, fetched: 0, failed: 0 };
  const rows = await db
    .select({ state: importPictures.state, count: count() })
    .from(importPictures)
    .where(eq(importPictures.runId, run.id))
    .groupBy(importPictures.state);
  const counts = Object.fromEntries(rows.map((row) => [row.state, row.count]));
  return { waiting: 0, fetched: 0, failed: 0, ...counts };
}

async function presentSummary(db: Db, run: ImportRun): Promise<Summary | null> {
  const { summary } = run;
  if (!summary || !hasLists(run)) return null;
  const pictures = await countPictures(db, run, summary.pictures);
  return {
    version: summary.version,
    currency: summary.currency,
    counts: { kept: 0, ...summary.counts, pictures: pictures.failed },
    needs_decimal_mark: summary.needsDecimalMark,
    needs_columns: summary.needsColumns ?? false,
    sheets: summary.sheets,
    differs_from_preview: summary.differsFromPreview,
    pictures,
  };
}

function presentColumns({ layout, hasOwnChoices }: ImportRun): ProductImport["columns"] {
  if (!layout) return null;
  return {
    program: layout.program ?? null,
    choosable: layout.choosable,
    will_be_remembered: hasOwnChoices && layout.hasHeadings,
    uses: layout.columns.map(({ place, heading, samples, takenFor, origin }) => ({
      place,
      heading,
      samples,
      taken_for: takenFor,
      origin,
    })),
  };
}

export async function presentRun(db: Db, run: ImportRun): Promise<ProductImport> {
  return {
    id: run.id,
    file_name: run.fileName,
    size: run.size,
    state: run.state,
    progress: run.progress,
    decimal_mark: run.decimalMark && (run.decimalMark === "," ? "comma" : "point"),
    sheet: run.sheet,
    columns: hasLists(run) ? presentColumns(run) : null,
    summary: await presentSummary(db, run),
    created_at: run.createdAt.toISOString(),
  };
}

export async function latestRuns(db: Db, user: UserRow): Promise<ProductImport[]> {
  const runs = await db.select().from(importRuns).orderBy(desc(importRuns.id)).limit(RUNS_LISTED);
  return Promise.all(
    runs.filter((run) => canOpen(user, run)).map((run) => presentRun(db, { ...run, layout: null })),
  );
}

export async function pageOfLines(
  db: Db,
  run: ImportRun,
  { list, ...query }: PageQuery & { list: ImportList },
  language: Language,
): Promise<Page<ImportLine>> {
  const window = pageWindow(query, LINES_PER_PAGE);
  const { limit, offset } = window;
  if (!hasLists(run)) return toPage([], 0, window, language);
  if (list === "pictures") {
    const failed = and(eq(importPictures.runId, run.id), eq(importPictures.state, "failed"));
    const rows = await db
      .select()
      .from(importPictures)
      .where(failed)
      .orderBy(importPictures.position)
      .limit(limit)
      .offset(offset);
    const lines = rows.map(({ row, source, cause }) => ({
      row,
      value: excerpt(source),
      cause: cause?.[language],
    }));
    return toPage(lines, await db.$count(importPictures, failed), window, language);
  }
  const listed = and(eq(importLines.runId, run.id), eq(importLines.list, list));
  const rows = await db
    .select()
    .from(importLines)
    .where(listed)
    .orderBy(importLines.position)
    .limit(limit)
    .offset(offset);
  const lines = rows.map(({ line }) =>
    "cause" in line
      ? { ...line, cause: line.cause[language] }
      : { row: line.row, name: line.name, fields: line.fields },
  );
  return toPage(lines, await db.$count(importLines, listed), window, language);
}
