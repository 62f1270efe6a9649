import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { KeptBackup } from "#contract/admin/backups.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { diskFullError } from "#server/platform/disk-full.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readHeader } from "./format.ts";
import { writeBackup } from "./write-backup.ts";

/** The backups that the store itself keeps in BACKUP_DIR. Any other file there is left alone. */

type Kind = KeptBackup["kind"];

const NAME = /^jabita-\d{4}-\d\d-\d\d(-\d+)?\.backup$/;
/** A kept backup, its `.keep` file or its partial one. */
export const KEPT_FILE: RegExp = /^jabita-[\d-]+\.backup/;
/** A backup gives up before it takes the room that orders need: two of the database's log files. */
const RESERVED_BYTES = 32 * 1024 * 1024;

async function describe(folder: string, name: string): Promise<KeptBackup> {
  const file = join(folder, name);
  const kind = NAME.exec(name)?.[1] ? "on_request" : "daily";
  return { name, kind, created_at: (await readHeader(file)).createdAt, size: (await stat(file)).size };
}

/** Newest first. A file that does not open as a backup is left out, so it never displaces a good one. */
export async function listKept(folder: string): Promise<KeptBackup[]> {
  const kept: KeptBackup[] = [];
  const names = existsSync(folder) ? await readdir(folder) : [];
  for (const name of names.filter((other) => NAME.test(other))) {
    const backup = await describe(folder, name).catch(() => null);
    if (backup) kept.push(backup);
  }
  return kept.sort((a, b) => b.created_at.localeCompare(a.created_at));
}

/** A backup with this file beside it is never deleted. */
const keepFile = (folder: string, name: string): string => join(folder, `${name}.keep`);

/** Keeps a new store from rotating away the backups of an earlier one. Gives how many there are. */
export async function spareKept(folder: string): Promise<number> {
  const kept = await listKept(folder);
  for (const { name } of kept) await writeFile(keepFile(folder, name), "", { flush: true });
  return kept.length;
}

async function requireRoom(folder: string): Promise<void> {
  const { bavail, bsize, blocks } = await statfs(folder);
  // Some network file systems report no size at all.
  if (blocks > 0 && bavail * bsize < RESERVED_BYTES)
    throw diskFullError(`Less than ${RESERVED_BYTES / 1024 ** 2} MB would be left free in ${folder}`);
}

/** Older ones of its kind are deleted only once the new one is whole and on disk. */
export async function keepBackup(
  services: Services,
  kind: Kind,
  stopping?: AbortSignal,
): Promise<KeptBackup> {
  const { backupDir, dailyBackups } = services.config;
  const now = services.now();
  const name = `jabita-${havanaDay(now)}${kind === "daily" ? "" : `-${now.getTime()}`}.backup`;
  // After a restore, the day's file may hold more than the database now does.
  const existing = await describe(backupDir, name).catch(() => null);
  if (existing) return existing;
  await mkdir(backupDir, { recursive: true, mode: 0o700 });
  await writeBackup(services, join(backupDir, name), async () => {
    stopping?.throwIfAborted();
    await requireRoom(backupDir);
  });
  const made = await describe(backupDir, name);
  const older = (await listKept(backupDir)).filter(
    (other) => other.kind === kind && other.name !== name && !existsSync(keepFile(backupDir, other.name)),
  );
  for (const surplus of older.slice(kind === "daily" ? dailyBackups - 1 : 0))
    await rm(join(backupDir, surplus.name), { force: true });
  return made;
}
