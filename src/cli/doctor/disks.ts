import { existsSync } from "node:fs";
import { readdir, realpath, stat, statfs } from "node:fs/promises";
import { dirname } from "node:path";

export interface Disk {
  /** Equal for folders that one failure would take together, as far as the system tells. */
  id: string;
  isMemory: boolean;
  /** Null on network file systems that report no size. */
  freeBytes: number | null;
  isOutOfFiles: boolean;
}

/** tmpfs and ramfs. */
const MEMORY_TYPES = [0x01021994, 0x858458f6];

/** A partition gives its disk, and so does a volume that lies on only one device, as with LVM or LUKS. */
async function diskUnder(path: string): Promise<string> {
  if (existsSync(`${path}/partition`)) return diskUnder(dirname(path));
  const [under, ...others] = await readdir(`${path}/slaves`).catch(() => []);
  return under && others.length === 0 ? diskUnder(await realpath(`${path}/slaves/${under}`)) : path;
}

async function diskId(device: bigint): Promise<string> {
  const major = (device >> 8n) & 0xfffn;
  const minor = (device & 0xffn) | ((device >> 12n) & 0xfff00n);
  const path = await realpath(`/sys/dev/block/${major}:${minor}`).catch(() => null);
  return path ? diskUnder(path) : String(device);
}

/** The disk that a folder is on, or would be on once made. */
export async function diskOf(folder: string): Promise<Disk> {
  if (!existsSync(folder) && dirname(folder) !== folder) return diskOf(dirname(folder));
  const { type, blocks, bavail, bsize, files, ffree } = await statfs(folder);
  return {
    id: await diskId((await stat(folder, { bigint: true })).dev),
    isMemory: MEMORY_TYPES.includes(type),
    freeBytes: blocks > 0 ? bavail * bsize : null,
    isOutOfFiles: files > 0 && ffree < 1000,
  };
}
