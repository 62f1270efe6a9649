import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/** Written last, so that a build that was cut short counts as stale. @type {string} */
export const BUILD_STAMP = join(root, "build", "fingerprint");

const BUILD_INPUTS = [
  "src",
  "public",
  "scripts",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
  "react-router.config.ts",
];

/**
 * @param {string} path From the checkout's folder.
 * @returns {string[]} Every file at or under it.
 */
export function filesAt(path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/**
 * By content: Git and file copies do not keep times in order.
 * @param {string[]} [inputs] Files and folders. By default, what the build is made from.
 * @returns {string}
 */
export function sourceFingerprint(inputs = BUILD_INPUTS) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesAt)) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @returns {boolean} */
export function isBuildFresh() {
  return existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, "utf8") === sourceFingerprint();
}
