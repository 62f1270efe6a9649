import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { HOUR } from "#domain/time/durations.ts";
import { readHeader } from "#server/office/backup/format.ts";
import type { Config } from "#server/platform/config.ts";
import { embeddedFolder } from "#server/platform/database/open.ts";
import { namesIn } from "#server/platform/folder-names.ts";
import { commandLine, quoted } from "../system/command-line.ts";
import { diskOf } from "./disks.ts";
import { describeSpan, type Finding, mend, ok, unknown } from "./finding.ts";
import type { Records } from "./records.ts";

/** A day, and time for a blackout. */
const RECENT = 36 * HOUR;

export interface Backup {
  madeAt: number;
  size: number;
}

/** Under any name, since the operator may make them with the command. */
export async function newestBackup(folder: string): Promise<Backup | undefined> {
  const backups: Backup[] = [];
  for (const name of await namesIn(folder, /\.backup$/)) {
    const file = join(folder, name);
    const header = await readHeader(file).catch(() => null);
    if (header) backups.push({ madeAt: Date.parse(header.createdAt), size: (await stat(file)).size });
  }
  return backups.sort((a, b) => b.madeAt - a.madeAt)[0];
}

function checkAge({ backupDir, dailyBackups }: Config, newest: Backup | undefined): Finding {
  const daily =
    dailyBackups === 0
      ? "Remove DAILY_BACKUPS=0 and restart"
      : "Keep a real store running, which makes one each day";
  const makeFolder = existsSync(backupDir) ? "" : `mkdir -p ${quoted(backupDir)} && `;
  const backUp = commandLine(`backup ${quoted(join(backupDir, "store.backup"))}`);
  const remedy = `${daily}. For one now, run "${makeFolder}${backUp}".`;
  if (!newest) return mend(`There is no backup in ${backupDir}.`, remedy);
  const age = Math.max(0, Date.now() - newest.madeAt);
  const text = `The newest backup is ${describeSpan(age)} old.`;
  return age > RECENT ? mend(text, remedy) : ok(text);
}

async function checkPlace(config: Config, records: Records | null): Promise<Finding> {
  const { backupDir, dataDir, databaseUrl, bucket, realStoreSettings } = config;
  const remedy = "Mount another disk or a network folder, point BACKUP_DIR at it, and restart.";
  const disk = await diskOf(backupDir);
  const hasLocalServer = Boolean(databaseUrl) && !realStoreSettings.includes("DATABASE_URL");
  const folders = [
    !databaseUrl && embeddedFolder(config),
    hasLocalServer && records?.serverFolder,
    !bucket && join(dataDir, "media"),
  ];
  for (const folder of folders)
    if (folder && (await diskOf(folder)).id === disk.id)
      return mend(`${backupDir} is on the same disk as ${folder}, so one failure would take both.`, remedy);
  if (disk.isMemory) return mend(`${backupDir} is in memory, which a restart empties.`, remedy);
  if (hasLocalServer && !records?.serverFolder)
    return unknown(
      `PostgreSQL does not tell this user its folder. See that it is not on the disk of ${backupDir}.`,
    );
  return ok(`${backupDir} is on another device than the data.`);
}

export async function checkBackups(
  config: Config,
  records: Records | null,
  newest: Backup | undefined,
): Promise<Finding[]> {
  const problem = records?.backupProblem;
  return [
    ...(records ? [checkAge(config, newest)] : []),
    ...(problem
      ? [
          mend(
            `The last daily backup failed: ${problem.en}`,
            `See that the store can write in ${config.backupDir}, and has room. It tries again each hour.`,
          ),
        ]
      : []),
    await checkPlace(config, records),
  ];
}
