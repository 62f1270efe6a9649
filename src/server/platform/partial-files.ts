import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { lstat, rm, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { HOUR, MINUTE } from "#domain/time/durations.ts";
import { namesIn } from "./folder-names.ts";

/** A file is written under a name that tells who writes it, so that what a killed process left can be removed. */

const SIGNED = /\.jabita-([\da-f]{8})-(\d+)-([\da-f]{8})\.partial$/;
/** What release 0.1.0 left, which names no writer. */
const UNSIGNED =
  /(^jabita-[\d-]+\.backup\..+|\.backup\.[\w-]{24}|(\.webp|\.jpg|\.eml|^JABITA_SCHEMA)\.[\da-f-]{36})\.partial$/;

const TOUCH_EVERY_MS = 5 * MINUTE;
const ABANDONED_AFTER_MS = HOUR;

/** A process id means something only on one machine, in one container, and until the next boot. */
function describeMachine(): string {
  const [boot, container] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
  const parts = [
    hostname(),
    existsSync(boot) && readFileSync(boot),
    existsSync(container) && readlinkSync(container),
  ];
  return createHash("sha256").update(parts.join()).digest("hex").slice(0, 8);
}

const MACHINE = describeMachine();
const underWay = new Set<string>();

/** Lends `use` a name beside `path`, and removes whatever has that name afterwards. */
export async function withPartialFile(path: string, use: (partial: string) => Promise<void>): Promise<void> {
  const id = randomBytes(4).toString("hex");
  const partial = `${path}.jabita-${MACHINE}-${process.pid}-${id}.partial`;
  underWay.add(id);
  // Another machine has only the file's time to go by. A touch that fails is no reason to stop writing.
  const touching = setInterval(() => utimes(partial, new Date(), new Date()).catch(() => {}), TOUCH_EVERY_MS);
  try {
    await use(partial);
  } finally {
    clearInterval(touching);
    underWay.delete(id);
    await rm(partial, { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

async function isAbandoned(file: string, now: Date): Promise<boolean> {
  const [, machine, pid, id = ""] = SIGNED.exec(file) ?? [];
  if (machine === MACHINE) return Number(pid) === process.pid ? !underWay.has(id) : !isRunning(Number(pid));
  return now.getTime() - (await lstat(file)).mtimeMs > ABANDONED_AFTER_MS;
}

/** Gives how many partial files remain. One that cannot be removed now stays for the next time. */
export async function removeAbandoned(folder: string, now: Date): Promise<number> {
  let remaining = 0;
  for (const name of await namesIn(folder)) {
    if (!SIGNED.test(name) && !UNSIGNED.test(name)) continue;
    const file = join(folder, name);
    try {
      if (await isAbandoned(file, now)) await rm(file, { force: true });
      else remaining++;
    } catch {
      remaining++;
    }
  }
  return remaining;
}
