import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DATA_PARTS } from "#server/platform/data-folder.ts";
import { embeddedFolder } from "#server/platform/database/open.ts";
import { namesIn } from "#server/platform/folder-names.ts";
import { removeAbandoned } from "#server/platform/partial-files.ts";
import type { Services } from "#server/platform/services/services.ts";
import { newToken } from "#server/platform/tokens.ts";

/** A file of the data folder that names the folder where a command is writing a backup. */
const NOTE = "JABITA_BACKUP_";

/** Runs `write` so that, if it is killed, the sweep finds what it left in `folder`. */
export async function withFolderNoted(
  { config }: Services,
  folder: string,
  write: () => Promise<void>,
): Promise<void> {
  const note = join(config.dataDir, NOTE + newToken());
  // The store's own disk may be full or failing, which is when a backup to another is needed most.
  await writeFile(note, folder, { flush: true }).catch(() => {});
  await write().finally(() => rm(note, { force: true }).catch(() => {}));
}

/** A recurring job: removes the half-written files of processes that were killed. */
export async function sweepPartialFiles({ config, now }: Services): Promise<void> {
  const { dataDir, backupDir } = config;
  const parts = Object.keys(DATA_PARTS).map((part) => join(dataDir, part));
  for (const folder of [backupDir, embeddedFolder(config), ...parts]) await removeAbandoned(folder, now());
  for (const name of await namesIn(dataDir, new RegExp(`^${NOTE}`))) {
    const note = join(dataDir, name);
    // Its command may have just ended, or been another user's.
    const folder = await readFile(note, "utf8").catch(() => null);
    if (folder !== null && (await removeAbandoned(folder, now())) === 0) await rm(note, { force: true });
  }
}
