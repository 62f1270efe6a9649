import { existsSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";

/** Settings of the machine that make tests cheaper and leave the store's code as it is. Benchmarks use none. */

/** Optimising the embedded database's WebAssembly takes longer than a test's queries do. @type {string[]} */
export const NODE_FLAGS = ["--liftoff-only"];

/** A test's page is gone before optimising its scripts would pay. @type {string[]} */
export const CHROMIUM_FLAGS = ["--js-flags=--max-optimized-bytecode-size=0 --no-maglev"];

const MEMORY = "/dev/shm";
/** A container's is often 64 MB. */
const ROOM_NEEDED = 1024 ** 3;

/**
 * A temporary folder in memory, where the machine has one. The store still calls `fsync`, which costs nothing there.
 * @returns {string}
 */
export function quickTmpdir() {
  if (!existsSync(MEMORY)) return tmpdir();
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize >= ROOM_NEEDED ? MEMORY : tmpdir();
}
