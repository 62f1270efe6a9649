import { and, eq } from "drizzle-orm";
import type { ConfirmInput, PreviewInput } from "#contract/admin/imports.ts";
import type { ImportState } from "#domain/catalog/imports.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import { faultIn, type PlaceChoice, withChoices } from "../columns/choices.ts";
import { runMessages } from "./messages.ts";
import { isWhole } from "./parts.ts";
import { type ImportRun, importPictures, importRuns } from "./tables.ts";

/** What the merchant asks of an import. Each is safe to repeat, and the jobs do the work. */

export const UNCONFIRMED: ImportState[] = ["uploading", "reading", "previewed", "interrupted"];
export const IMPORTED: ImportState[] = ["fetching", "done"];

type RunChanges = Partial<ImportRun> | undefined;

export async function findRun(db: Db, id: number): Promise<ImportRun> {
  const [run] = await db.select().from(importRuns).where(eq(importRuns.id, id));
  if (!run) throw new Refusal(404, runMessages.notFound);
  return run;
}

/** Holds the run while `decide` says what changes in it, if anything. */
export function changeRun(
  { db, now }: Services,
  id: number,
  decide: (run: ImportRun, tx: Db) => Promise<RunChanges>,
): Promise<ImportRun> {
  return db.transaction(async (tx) => {
    const [run] = await tx.select().from(importRuns).where(eq(importRuns.id, id)).for("no key update");
    if (!run) throw new Refusal(404, runMessages.notFound);
    const changes = await decide(run, tx);
    if (!changes) return run;
    const fresh = { ...changes, claim: null, progress: null, touchedAt: now() };
    return onlyRow(await tx.update(importRuns).set(fresh).where(eq(importRuns.id, id)).returning());
  });
}

export function requireState(run: ImportRun, states: ImportState[]): void {
  if (!states.includes(run.state)) throw new Refusal(409, runMessages.otherState);
}

async function chooseColumns(db: Db, { layout }: ImportRun, wanted: PlaceChoice[]): Promise<RunChanges> {
  if (wanted.length === 0) return undefined;
  if (!layout) throw new Refusal(409, runMessages.otherState);
  const fault = faultIn(wanted, layout, (await readCurrencies(db)).main.code);
  if (fault) throw fieldRefusal(`columns.${fault.place}`, fault.cause);
  return { layout: { ...layout, choices: withChoices(layout.choices, wanted) }, hasOwnChoices: true };
}

export function requestPreview(services: Services, id: number, input: PreviewInput): Promise<ImportRun> {
  return changeRun(services, id, async (run, tx) => {
    requireState(run, UNCONFIRMED);
    if (!(await isWhole(tx, run))) throw new Refusal(409, runMessages.incomplete);
    const decimalMark = input.decimal_mark ? ({ comma: ",", point: "." } as const)[input.decimal_mark] : null;
    const chosen = await chooseColumns(tx, run, input.columns ?? []);
    return { state: "reading", summary: null, decimalMark, sheet: input.sheet ?? null, ...chosen };
  });
}

export function confirmRun(
  services: Services,
  id: number,
  user: UserRow,
  input: ConfirmInput,
): Promise<ImportRun> {
  const { skip_bad_rows: skipBadRows = false, fetch_pictures: fetchPictures = false } = input;
  return changeRun(services, id, async ({ state, summary }) => {
    if (!UNCONFIRMED.includes(state)) return undefined;
    if (state !== "previewed" || !summary) throw new Refusal(409, runMessages.otherState);
    requireVersion(input.version, { version: summary.version });
    const { created, changed, unchanged, refused } = summary.counts;
    if (created + changed + unchanged === 0) throw new Refusal(422, runMessages.nothingGood);
    if (refused > 0 && !skipBadRows) throw fieldRefusal("skip_bad_rows", runMessages.hasBadRows);
    return { state: "importing", userId: user.id, skipBadRows, fetchPictures };
  });
}

/** Starting to fetch also gives the pictures that failed another try. */
export function switchFetching(services: Services, id: number, isWanted: boolean): Promise<ImportRun> {
  return changeRun(services, id, async (run, tx) => {
    requireState(run, IMPORTED);
    if (isWanted === (run.state === "fetching")) return undefined;
    if (!isWanted) return { state: "done" };
    await tx
      .update(importPictures)
      .set({ state: "waiting", cause: null })
      .where(and(eq(importPictures.runId, id), eq(importPictures.state, "failed")));
    return { state: "fetching" };
  });
}

export async function discardRun(services: Services, id: number): Promise<void> {
  await changeRun(services, id, async (run, tx) => {
    requireState(run, UNCONFIRMED);
    await tx.delete(importRuns).where(eq(importRuns.id, id));
    return undefined;
  });
}
