import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isBuildFresh } from "./fingerprint.js";
import { fail, root, run } from "./run.js";

/** Gets a checkout ready to run. Nothing here may import a package: there may be none yet. */

const TURN_FILE = join(root, ".cache", "preparing");
/** A turn older than this was left behind, even if a process now has its id. */
const LONGEST_TURN_MS = 10 * 60_000;

function requireNode() {
  const { engines } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const oldest = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
    fail(`Jabita needs Node.js ${oldest} or later. This is ${process.versions.node}.`);
  }
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

function isTurnAbandoned() {
  try {
    process.kill(Number(readFileSync(TURN_FILE, "utf8")), 0);
    return Date.now() - statSync(TURN_FILE).mtimeMs > LONGEST_TURN_MS;
  } catch {
    return true;
  }
}

function takeTurn() {
  mkdirSync(join(root, ".cache"), { recursive: true });
  if (isTurnAbandoned()) rmSync(TURN_FILE, { force: true });
  try {
    writeFileSync(TURN_FILE, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EEXIST") return false;
    throw error;
  }
}

/**
 * A command typed while `npm start` is still installing or building waits for it, and does not do the same again.
 * @param {() => boolean} isDone
 * @param {string} activity
 * @param {() => boolean} work
 */
async function ensure(isDone, activity, work) {
  if (isDone()) return;
  console.error(`${activity}…`);
  while (!takeTurn()) await sleep(250);
  const succeeded = isDone() || work();
  rmSync(TURN_FILE, { force: true });
  if (!succeeded) fail(`${activity} failed. The cause is above.`);
}

/** @returns {Promise<void>} */
export function install() {
  requireNode();
  // The build needs the development packages, which NODE_ENV=production would leave out.
  const args = ["ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  // npm hands its own flags down to its scripts, as in `npm pack --dry-run` and `npm install --global`.
  args.push("--dry-run=false", "--global=false");
  return ensure(isInstalled, "Installing Jabita's packages", () =>
    run("npm", args, { shell: process.platform === "win32" }),
  );
}

/** Installs and builds, each only if it is out of date. @returns {Promise<void>} */
export async function prepare() {
  await install();
  await ensure(isBuildFresh, "Building Jabita", () => run(process.execPath, ["scripts/build.js"]));
}
