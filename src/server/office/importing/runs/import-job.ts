import { eq } from "drizzle-orm";
import type { ImportState } from "#domain/catalog/imports.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { applyFile } from "../applying/import-products.ts";
import { loadRemembered } from "../columns/remembered.ts";
import { throttled, type Watcher } from "../common/pace.ts";
import { compareWithStore, type ReadFile, readFile } from "../preview/compare.ts";
import type { ImportReport } from "../preview/report.ts";
import { claimNext, releaseAbandoned, Stopped, touch } from "./claims.ts";
import { storeLists, storePictures } from "./lists.ts";
import { loadUpload } from "./parts.ts";
import { type ImportRun, importParts, importStockSeen, type RunSummary } from "./tables.ts";

const STATES: ImportState[] = ["reading", "importing"];
const RELEASED = { claim: null, progress: null };

interface Work {
  services: Services;
  run: ImportRun;
  watch: Watcher;
  /** Throws Stopped if the run is no longer this job's. */
  update(db: Db, changes: Partial<ImportRun>): Promise<void>;
}

/**
 * A recurring job: makes the previews and the imports that are asked for. One that a restart cuts off has changed
 * nothing, and is not tried again unasked: its prices may be old by then, or its file the reason for the restart.
 */
export async function runImports(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db, now, log } = services;
  await releaseAbandoned(services, STATES, { state: "interrupted" });
  while (!stopping?.aborted) {
    const run = await claimNext(services, STATES);
    if (!run) return;
    const update: Work["update"] = async (on, changes) => {
      if (stopping?.aborted || !(await touch(on, run, { ...changes, touchedAt: now() }))) throw new Stopped();
    };
    const work = { services, run, update, watch: throttled((progress) => update(db, { progress })) };
    try {
      await (run.state === "reading" ? preview(work) : carryOut(work));
    } catch (err) {
      const wasOurs = await touch(db, run, { ...RELEASED, state: "interrupted", touchedAt: now() });
      if (wasOurs && !(err instanceof Stopped)) log.error({ err }, "an import failed, and changed nothing");
    }
  }
}

async function userOf(db: Db, { userId }: ImportRun): Promise<UserRow | undefined> {
  const [user] = userId ? await db.select().from(users).where(eq(users.id, userId)) : [];
  return user;
}

/** Whoever uploaded the file decides it at the first reading, so that what is confirmed is what was previewed. */
async function hidesCosts(db: Db, run: ImportRun): Promise<boolean> {
  return run.layout?.hidesCosts ?? (run.state === "importing" || (await userOf(db, run))?.role === "staff");
}

async function read({ services: { db }, run, watch }: Work): Promise<ReadFile> {
  const [seen] = await db.select().from(importStockSeen).where(eq(importStockSeen.runId, run.id));
  const { layout, hasOwnChoices } = run;
  const isConfirmed = run.state === "importing";
  // What is confirmed is what was previewed, whatever has been remembered since.
  const remembered = isConfirmed ? new Map() : await loadRemembered(db);
  if (layout && (isConfirmed || hasOwnChoices)) remembered.set(layout.key, layout.choices);
  return readFile(db, await loadUpload(db, run), {
    decimalMark: run.decimalMark ?? undefined,
    sheet: run.sheet ?? undefined,
    remembered,
    hidesCosts: await hidesCosts(db, run),
    keepsDescription: isConfirmed ? layout?.keepsDescription : undefined,
    stockSeen: isConfirmed ? seen?.counts : undefined,
    lastMovementId: seen?.lastMovementId ?? undefined,
    watch,
  });
}

async function preview(work: Work): Promise<void> {
  const { services, run, watch } = work;
  const file = await read(work);
  const { report } = await compareWithStore(services, file, watch);
  await services.db
    .insert(importStockSeen)
    .values({ runId: run.id, counts: file.stockSeen, lastMovementId: file.lastMovementId })
    .onConflictDoUpdate({ target: importStockSeen.runId, set: { counts: file.stockSeen } });
  await showPreview(work, report);
}

async function showPreview(
  { services: { db }, run, watch, update }: Work,
  report: ImportReport,
): Promise<void> {
  const summary = await storeLists(db, run, report, watch);
  const { layout = null } = report;
  const hasOwnChoices = run.hasOwnChoices && layout?.key === run.layout?.key;
  await update(db, { ...RELEASED, state: "previewed", summary, layout, hasOwnChoices });
}

async function carryOut(work: Work): Promise<void> {
  const { services, run, watch, update } = work;
  const { db } = services;
  const user = await userOf(db, run);
  const { skipBadRows, fileName, hasOwnChoices } = run;
  const options = { skipBadRows, fileName, hasOwnChoices, user, watch };
  let summary: RunSummary | undefined;
  const { report } = await applyFile(services, () => read(work), options, {
    // Or the merchant agreed to prices in another currency, or to other columns, and must see these first.
    accepts: ({ currency, layout }) => currency === run.summary?.currency && layout?.key === run.layout?.key,
    async beforeWriting({ report, pending }) {
      summary = await storeLists(db, run, report, watch);
      await storePictures(db, run, pending, watch);
    },
    // With the products, so that the run says it is imported exactly when it is.
    whileWriting: (tx, { pending }) =>
      update(tx, {
        ...RELEASED,
        summary,
        state: run.fetchPictures && pending.length > 0 ? "fetching" : "done",
      }),
  });
  if (!report.applied) return showPreview(work, report);
  await db.delete(importParts).where(eq(importParts.runId, run.id));
  await db.delete(importStockSeen).where(eq(importStockSeen.runId, run.id));
}
