import { randomUUID } from "node:crypto";
import { and, eq, inArray, isNotNull, isNull, lt } from "drizzle-orm";
import type { ImportState } from "#domain/catalog/imports.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type ImportRun, importRuns } from "./tables.ts";

/** Several processes can share the database. A claim gives a run to one job, for as long as it keeps in touch. */

/** No live job is silent for this long: a download gives up well before. */
const ABANDONED_MS = 120_000;

/** The run was discarded, asked for anew or given up for dead, or the store is stopping. */
export class Stopped extends Error {}

/** Changes the runs in these states whose job has died. Only the job that takes such runs may call it, between them. */
export async function releaseAbandoned(
  { db, config, now }: Services,
  states: ImportState[],
  changes: Partial<ImportRun> = {},
): Promise<void> {
  // The embedded database has one process, so there is no other job to wait for.
  const isSilent = config.databaseUrl
    ? lt(importRuns.touchedAt, new Date(now().getTime() - ABANDONED_MS))
    : undefined;
  await db
    .update(importRuns)
    .set({ ...changes, claim: null, progress: null })
    .where(and(inArray(importRuns.state, states), isNotNull(importRuns.claim), isSilent));
}

/** The run that has waited longest. */
export async function claimNext(
  { db, now }: Services,
  states: ImportState[],
): Promise<ImportRun | undefined> {
  const next = db
    .select({ id: importRuns.id })
    .from(importRuns)
    .where(and(inArray(importRuns.state, states), isNull(importRuns.claim)))
    .orderBy(importRuns.touchedAt)
    .limit(1)
    .for("update", { skipLocked: true });
  const [run] = await db
    .update(importRuns)
    .set({ claim: randomUUID(), touchedAt: now() })
    .where(eq(importRuns.id, next))
    .returning();
  return run;
}

/** Gives false, and changes nothing, if the claim is no longer this job's. */
export async function touch(
  db: Db,
  run: ImportRun,
  changes: Partial<ImportRun> & { touchedAt: Date },
): Promise<boolean> {
  const touched = await db
    .update(importRuns)
    .set(changes)
    .where(and(eq(importRuns.id, run.id), eq(importRuns.claim, run.claim ?? randomUUID())))
    .returning({ id: importRuns.id });
  return touched.length > 0;
}
