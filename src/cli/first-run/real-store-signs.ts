import { existsSync } from "node:fs";
import { join } from "node:path";
import { hasStore } from "#server/app/empty-store/create-store.ts";
import { readHeader } from "#server/office/backup/format.ts";
import { isRestoreMarked } from "#server/office/backup/unfinished-restore.ts";
import type { Config } from "#server/platform/config.ts";
import { DATA_PARTS } from "#server/platform/data-folder.ts";
import type { Db } from "#server/platform/database/database.ts";
import { embeddedFolder } from "#server/platform/database/open.ts";
import { namesIn } from "#server/platform/folder-names.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { commandLine, quoted } from "../system/command-line.ts";
import { readNote } from "./notes.ts";

/** A store made unasked in place of a lost one would take real orders, and stand in the way of the restore. */

interface FoundBackup {
  folder: string;
  file: string;
  /** Empty if the file is damaged. */
  createdAt: string;
}

/** Newest first. */
async function findBackups({ backupDir, dataDir }: Config): Promise<FoundBackup[]> {
  const found: FoundBackup[] = [];
  for (const folder of new Set([backupDir, join(dataDir, "backups"), dataDir, process.cwd()])) {
    for (const name of await namesIn(folder, /\.backup$/)) {
      const file = join(folder, name);
      const about = await readHeader(file).catch(() => null);
      found.push({ folder, file, createdAt: about?.createdAt ?? "" });
    }
  }
  return found.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

async function findLeftovers(config: Config): Promise<string[]> {
  const kind = await readNote(config, "JABITA_STORE");
  // A demo leaves pictures and mail too, and so does a first start that was killed while it made one.
  if (kind === "demo") return [];
  const signs = kind === "real" ? [`${config.dataDir} had a real store`] : [];
  for (const [part, own] of Object.entries(DATA_PARTS)) {
    const folder = join(config.dataDir, part);
    if ((await namesIn(folder, own)).length > 0)
      signs.push(`${folder} holds a store's ${part === "mail" ? "mail" : "pictures"}`);
  }
  if (config.databaseUrl && existsSync(embeddedFolder(config)))
    signs.push(`${embeddedFolder(config)} holds an embedded database, which DATABASE_URL sets aside`);
  return signs;
}

function advise(unfinished: string | undefined, newest: FoundBackup | undefined): string {
  const offers: [string, string][] = [];
  if (unfinished) offers.push(["To finish the restore", `restore ${quoted(unfinished)}`]);
  else if (newest?.createdAt)
    offers.push([
      `To bring the store back as it was at ${newest.createdAt}`,
      `restore ${quoted(newest.file)}`,
    ]);
  else offers.push(["To bring a store back from a backup", "restore FILE"]);
  offers.push(["For a new, empty store", "init --email ADDRESS"], ["For the demo", "init --demo"]);
  return offers.map(([purpose, args]) => `${purpose}:\n  ${commandLine(args)}\n`).join("");
}

export function describePlace({ databaseUrl, dataDir }: Config): string {
  return databaseUrl ? "the database that DATABASE_URL names" : dataDir;
}

/** Where there is no store: says what to run if anything tells of a real one. Without `db`, there is no database yet. */
export async function refuseIfStoreIsMissing(config: Config, db?: Db): Promise<void> {
  const unfinished = await readNote(config, "JABITA_RESTORE");
  const isRestoring = unfinished !== undefined || (db && (await isRestoreMarked(db)));
  const backups = await findBackups(config);
  const signs = [
    ...(isRestoring ? ["a restore has not finished"] : []),
    ...new Set(backups.map(({ folder }) => `${folder} holds backups`)),
    ...(await findLeftovers(config)),
    ...config.realStoreSettings.map((name) => `${name} is set`),
  ];
  // On PostgreSQL, another process may have made the store meanwhile.
  if (signs.length === 0 || (db && (await hasStore(db)))) return;
  throw new OperatorError(
    `There is no store in ${describePlace(config)}, and none was made, because there are signs of a real one:
${signs.map((sign) => `  - ${sign}\n`).join("")}
${advise(unfinished, backups[0])}
If the store is somewhere else, check DATA_DIR and DATABASE_URL, and that its disk is mounted.`,
  );
}

/** Whether the embedded database has yet to be made. A refusal that comes before it leaves none behind. */
export function lacksDatabase(config: Config): boolean {
  return !config.databaseUrl && !existsSync(embeddedFolder(config));
}
