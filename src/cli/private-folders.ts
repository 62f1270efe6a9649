import { constants, existsSync } from "node:fs";
import { access, chmod, mkdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { KEPT_FILE } from "#server/office/backup/kept-backups.ts";
import type { Config } from "#server/platform/config.ts";
import { DATA_PARTS } from "#server/platform/data-folder.ts";
import { namesIn } from "#server/platform/folder-names.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { quoted } from "./system/command-line.ts";
import { failWith } from "./system/system-errors.ts";
import { terminal } from "./system/terminal.ts";

/** What a data folder that is the store's alone may hold. */
const DATA_ENTRY = /^(database(\.partial)?|media|cache|mail|backups|lock|JABITA_.+|\.env|.+\.backup)$/;
const OTHER_USERS = 0o077;
/** The sticky bit, which marks a folder that everyone uses, as /tmp. */
const COMMON = 0o1000;

/** 0 for a path that this user cannot reach, since the store can write nothing there either. */
async function modeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => null))?.mode ?? 0;
}

const isOpen = async (path: string): Promise<boolean> => ((await modeOf(path)) & OTHER_USERS) !== 0;

/** Gives the path if it stays open. Some disks ignore a change of mode, so only the result is believed. */
async function close(path: string): Promise<string[]> {
  if (await isOpen(path)) await chmod(path, (await modeOf(path)) & 0o7700).catch(() => {});
  return (await isOpen(path)) ? [path] : [];
}

async function isShared(folder: string, own: RegExp): Promise<boolean> {
  const names = await namesIn(folder);
  return (
    ((await modeOf(folder)) & COMMON) !== 0 || names.some((name) => !own.test(name) && name !== "lost+found")
  );
}

/** Closes the folder or, if it is shared or cannot be closed, the store's own files in it. Gives those that stay open. */
async function closeOwn(folder: string, own: RegExp): Promise<string[]> {
  if (!(await isOpen(folder))) return [];
  const isOwnFolder = !(await isShared(folder, own));
  if (isOwnFolder && (await close(folder)).length === 0) return [];
  const left: string[] = [];
  for (const name of await namesIn(folder, own)) left.push(...(await close(join(folder, name))));
  return isOwnFolder && left.length > 0 ? [folder] : left;
}

async function closeDataParts(dataDir: string): Promise<string[]> {
  const left = await closeOwn(join(dataDir, "backups"), KEPT_FILE);
  for (const [part, own] of Object.entries(DATA_PARTS))
    left.push(...(await closeOwn(join(dataDir, part), own)));
  const database = join(dataDir, "database");
  return existsSync(join(database, "PG_VERSION")) ? [...left, ...(await close(database))] : left;
}

function cannotClose(paths: string[]): string {
  const list = paths.map(quoted).join(" ");
  return `Other users have access to ${paths.join(" and ")}, and this user cannot change that. Run:

  sudo chown -R ${process.getuid?.()} ${list} && chmod go= ${list}

On a disk that keeps no permissions, mount it with umask=077 or choose another.`;
}

/**
 * Makes the data folder, and closes what the store keeps to other users: it holds buyers' addresses, reset
 * links and gateway secrets. A folder that also holds other things keeps its mode.
 */
export async function prepareFolders({ dataDir, backupDir }: Config): Promise<void> {
  // Whatever this process writes from here on is private, wherever it goes.
  process.umask(OTHER_USERS);
  await mkdir(dataDir, { recursive: true })
    .then(() => access(dataDir, constants.R_OK | constants.W_OK))
    .catch(failWith(`DATA_DIR (${dataDir}) must be a folder that this user can write to`));
  // Windows has no such modes.
  if (process.platform === "win32") return;

  const unclosed = (await isShared(dataDir, DATA_ENTRY)) ? [] : await close(dataDir);
  const exposed = await closeDataParts(dataDir);
  if (exposed.length > 0 && (await isOpen(dataDir)))
    throw new OperatorError(cannotClose(unclosed.length > 0 ? unclosed : exposed));
  // The store still opens: its data is private by now, and it must not stop selling over the backups' disk.
  if (backupDir !== join(dataDir, "backups")) unclosed.push(...(await closeOwn(backupDir, KEPT_FILE)));
  if (unclosed.length > 0) terminal.err(`${cannotClose(unclosed)}\n`);
}
