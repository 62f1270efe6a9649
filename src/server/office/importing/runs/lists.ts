import { createHash } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import type { Remark } from "../common/draft.ts";
import { excerpt } from "../common/excerpt.ts";
import { MAX_IMPORT_ROWS } from "../common/limits.ts";
import { inBatches, type Watcher } from "../common/pace.ts";
import type { PendingPicture } from "../pictures/fetch-pictures.ts";
import type { RowChange } from "../preview/changes.ts";
import { type ImportReport, needsDecimalMark } from "../preview/report.ts";
import { type ImportRun, importLines, importPictures, type RunSummary } from "./tables.ts";

type Line = Remark | RowChange;

/** A refused cell can hold what the database cannot. */
function storable(line: Line): Line {
  if (!("cause" in line)) return line;
  const { column, value, cause } = line;
  const plain = (text: string): string => text.replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd");
  return {
    ...line,
    column: column && excerpt(column),
    value: value && excerpt(value),
    cause: { es: plain(cause.es), en: plain(cause.en) },
  };
}

/** Replaces the run's lists with the report's, and sums them up. */
export async function storeLists(
  db: Db,
  run: ImportRun,
  report: ImportReport,
  watch: Watcher,
): Promise<RunSummary> {
  const lists = {
    refused: report.refusals,
    changed: report.changes.filter(({ outcome }) => outcome === "changed"),
    created: report.changes.filter(({ outcome }) => outcome === "created"),
    kept: report.kept,
    skipped: report.skipped,
    warnings: report.warnings,
  };
  const rows = Object.entries<Line[]>(lists).flatMap(([list, lines]) =>
    lines.slice(0, MAX_IMPORT_ROWS).map((line, position) => ({ list, position, line })),
  );
  const hash = createHash("sha256").update(report.currency);
  hash.update(JSON.stringify(report.layout?.columns.map(({ takenFor }) => takenFor) ?? []));
  await db.delete(importLines).where(eq(importLines.runId, run.id));
  for await (const batch of inBatches(rows, "listing", watch)) {
    const json = JSON.stringify(batch.map((row) => ({ ...row, line: storable(row.line) })));
    hash.update(json);
    await db.execute(
      sql`insert into ${importLines} (run_id, list, position, line)
          select ${run.id}::int, * from jsonb_to_recordset(${json}::text::jsonb) as rows (list text, position int, line jsonb)
          on conflict (run_id, list, position) do update set line = excluded.line`,
    );
  }
  const version = hash.digest("hex").slice(0, 16);
  const counts = Object.fromEntries(Object.entries(lists).map(([list, { length }]) => [list, length]));
  return {
    version,
    currency: report.currency,
    counts: { ...counts, unchanged: report.unchanged } as RunSummary["counts"],
    pictures: report.pictures.notFetched,
    needsDecimalMark: needsDecimalMark(report),
    needsColumns: report.needsColumns,
    sheets: report.sheets.map((name) => excerpt(name)),
    differsFromPreview: run.summary !== null && run.summary.version !== version,
  };
}

export async function storePictures(
  db: Db,
  run: ImportRun,
  pending: PendingPicture[],
  watch: Watcher,
): Promise<void> {
  await db.delete(importPictures).where(eq(importPictures.runId, run.id));
  const rows = pending.map((picture, position) => ({ ...picture, position }));
  for await (const batch of inBatches(rows, "listing", watch)) {
    await db.execute(
      sql`insert into ${importPictures} (run_id, position, "row", source, slugs)
          select ${run.id}::int, * from jsonb_to_recordset(${JSON.stringify(batch)}::text::jsonb)
            as rows (position int, "row" int, source text, slugs jsonb)`,
    );
  }
}
