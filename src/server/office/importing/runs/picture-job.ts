import { and, eq, sql } from "drizzle-orm";
import type { Services } from "#server/platform/services/services.ts";
import { throttled } from "../common/pace.ts";
import { type DownloadPolicy, PUBLIC_INTERNET } from "../pictures/download.ts";
import { fetchRound, MAX_ROUND_PICTURES } from "../pictures/fetch-pictures.ts";
import { claimNext, releaseAbandoned, touch } from "./claims.ts";
import { type ImportRun, importPictures } from "./tables.ts";

/** A recurring job. What is fetched is recorded after each round, and a restart goes on from there. */
export async function fetchImportedPictures(
  services: Services,
  stopping?: AbortSignal,
  policy: DownloadPolicy = PUBLIC_INTERNET,
): Promise<void> {
  await releaseAbandoned(services, ["fetching"]);
  while (!stopping?.aborted) {
    const run = await claimNext(services, ["fetching"]);
    if (!run) return;
    const isFinished = await fetchSome(services, run, policy, stopping);
    const ending = isFinished ? ({ state: "done", progress: null } as const) : {};
    await touch(services.db, run, { ...ending, claim: null, touchedAt: services.now() });
  }
}

async function fetchSome(
  services: Services,
  run: ImportRun,
  policy: DownloadPolicy,
  stopping?: AbortSignal,
): Promise<boolean> {
  const { db, now } = services;
  const isWaiting = and(eq(importPictures.runId, run.id), eq(importPictures.state, "waiting"));
  const left = await db.$count(importPictures, isWaiting);
  const waiting = await db
    .select()
    .from(importPictures)
    .where(isWaiting)
    .orderBy(importPictures.position)
    .limit(MAX_ROUND_PICTURES);

  const calledOff = new AbortController();
  const watch = throttled(async (progress) => {
    if (!(await touch(db, run, { progress, touchedAt: now() }))) calledOff.abort();
  });
  const total = run.summary?.pictures ?? left;
  const outcomes = await fetchRound(
    services,
    waiting,
    policy,
    (settled) => watch({ stage: "pictures", done: total - left + settled, total }),
    stopping ? AbortSignal.any([stopping, calledOff.signal]) : calledOff.signal,
  );

  const settled = JSON.stringify(
    outcomes.map(({ picture, cause }) => ({ place: picture.position, failure: cause })),
  );
  await db.execute(
    sql`update ${importPictures} set state = case when failure is null then 'fetched' else 'failed' end, cause = failure
        from jsonb_to_recordset(${settled}::text::jsonb) as settled (place int, failure jsonb)
        where run_id = ${run.id} and position = place`,
  );
  return outcomes.length === left;
}
