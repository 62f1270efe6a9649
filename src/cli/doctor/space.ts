import type { Config } from "#server/platform/config.ts";
import type { Backup } from "./backups.ts";
import { type Disk, diskOf } from "./disks.ts";
import { type Finding, mend, ok, unknown } from "./finding.ts";

const MB = 1024 ** 2;
/** For the database's log between checkpoints, an import, and some days' pictures. */
const DATA_NEEDS = 500 * MB;
const BACKUP_MARGIN = 100 * MB;

const describeSize = (bytes: number): string =>
  bytes < 1024 * MB ? `${Math.floor(bytes / MB)} MB` : `${(bytes / 1024 / MB).toFixed(1)} GB`;

function checkRoom(
  folder: string,
  { freeBytes, isOutOfFiles }: Disk,
  needed: number,
  remedy: string,
): Finding {
  if (isOutOfFiles) return mend(`The disk of ${folder} can hold almost no more files.`, remedy);
  if (freeBytes === null) return unknown(`The disk of ${folder} does not tell its size.`);
  const text = `${folder} has ${describeSize(freeBytes)} free`;
  return freeBytes >= needed ? ok(`${text}.`) : mend(`${text}, and needs ${describeSize(needed)}.`, remedy);
}

export async function checkSpace(
  { dataDir, backupDir, databaseUrl }: Config,
  newest: Backup | undefined,
): Promise<Finding[]> {
  const [data, backups] = [await diskOf(dataDir), await diskOf(backupDir)];
  // A new backup is written before an old one is deleted, and an owner may ask for another.
  const backupsNeed = 2 * (newest?.size ?? 0) + BACKUP_MARGIN;
  return [
    checkRoom(
      dataDir,
      data,
      DATA_NEEDS,
      "Free some room, or move DATA_DIR to a larger disk. Its cache/ is safe to delete.",
    ),
    checkRoom(
      backupDir,
      backups,
      backupsNeed,
      "Free some room, lower DAILY_BACKUPS, or point BACKUP_DIR at a larger disk.",
    ),
    ...(databaseUrl ? [unknown("PostgreSQL does not tell how much room its own disk has.")] : []),
  ];
}
