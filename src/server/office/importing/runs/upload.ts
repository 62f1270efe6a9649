import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { UploadInput } from "#contract/admin/imports.ts";
import { IMPORT_PART_BYTES, MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import { type Attempt, once } from "#server/people/admin-requests/repeats.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { fileMessages } from "../common/messages.ts";
import { runMessages } from "./messages.ts";
import { partCount } from "./parts.ts";
import { changeRun, findRun, requireState } from "./runs.ts";
import { dropSurplusUploads } from "./sweep.ts";
import { type ImportRun, importParts, importRuns } from "./tables.ts";

export async function openUpload({ db }: Services, attempt: Attempt, input: UploadInput): Promise<ImportRun> {
  const { file_name: fileName, size } = input;
  if (size === 0) throw fieldRefusal("size", fileMessages.empty);
  if (size > MAX_IMPORT_BYTES) throw fieldRefusal("size", fileMessages.tooLarge);
  const { id } = await once(db, attempt, async (tx, { user, at }) =>
    onlyRow(
      await tx
        .insert(importRuns)
        .values({ userId: user.id, fileName, size, state: "uploading", createdAt: at, touchedAt: at })
        .returning({ id: importRuns.id }),
    ),
  );
  const run = await findRun(db, id);
  await dropSurplusUploads(db);
  return run;
}

function wrongPart(): never {
  throw new Refusal(422, runMessages.wrongPart);
}

export async function keepPart(
  services: Services,
  { id, number }: { id: number; number: number },
  body: Buffer,
  encoding: string | undefined,
): Promise<ImportRun> {
  const bytes =
    encoding === "gzip"
      ? await promisify(gunzip)(body, { maxOutputLength: IMPORT_PART_BYTES }).catch(wrongPart)
      : body;
  return changeRun(services, id, async (run, tx) => {
    requireState(run, ["uploading"]);
    const expected = Math.min(IMPORT_PART_BYTES, run.size - number * IMPORT_PART_BYTES);
    if (number >= partCount(run) || bytes.length !== expected) wrongPart();
    const base64 = bytes.toString("base64");
    await tx
      .insert(importParts)
      .values({ runId: id, number, base64 })
      .onConflictDoUpdate({ target: [importParts.runId, importParts.number], set: { base64 } });
    return {};
  });
}
