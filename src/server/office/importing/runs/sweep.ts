import { and, desc, eq, inArray, lt, or, type SQL } from "drizzle-orm";
import { DAY } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { sweepStaged } from "../applying/stage.ts";
import { DAYS_FOR_RESULTS, DAYS_FOR_UPLOADS, MAX_WAITING_UPLOADS } from "../common/limits.ts";
import { paced } from "../common/pace.ts";
import { UNCONFIRMED } from "./runs.ts";
import { importRuns } from "./tables.ts";

const isUnconfirmed = inArray(importRuns.state, UNCONFIRMED);

/** One run at a time, since each takes thousands of lines with it. */
async function dropRuns(db: Db, which: SQL | undefined, spared: number): Promise<void> {
  const runs = await db
    .select({ id: importRuns.id })
    .from(importRuns)
    .where(which)
    .orderBy(desc(importRuns.touchedAt), desc(importRuns.id));
  for await (const { id } of paced(runs.slice(spared))) {
    await db.delete(importRuns).where(and(eq(importRuns.id, id), which));
  }
}

export function dropSurplusUploads(db: Db): Promise<void> {
  return dropRuns(db, isUnconfirmed, MAX_WAITING_UPLOADS);
}

/** A recurring job. */
export async function sweepImports({ db, now }: Services): Promise<void> {
  const daysAgo = (days: number): Date => new Date(now().getTime() - days * DAY);
  const isOld = or(
    and(isUnconfirmed, lt(importRuns.touchedAt, daysAgo(DAYS_FOR_UPLOADS))),
    and(eq(importRuns.state, "done"), lt(importRuns.touchedAt, daysAgo(DAYS_FOR_RESULTS))),
  );
  await dropRuns(db, isOld, 0);
  await sweepStaged(db, daysAgo(1));
}
