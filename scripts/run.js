import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout's folder. @type {string} */
export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the checkout. It prints to standard error unless told otherwise, so that
 * preparation never mixes with a command's own output.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/**
 * The script of an installed package's command. Node runs it without a shell, so that it works alike on Windows.
 * @param {string} packageName
 * @returns {string}
 */
export function toolScript(packageName) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, Object.values(bin)[0]);
}

/**
 * @param {string} packageName
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export function runTool(packageName, args, options) {
  return run(process.execPath, [toolScript(packageName), ...args], options);
}
