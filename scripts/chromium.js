import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { fail, root, run, runTool } from "./run.js";

/** The headless shell comes first: the tests take about half the time in it. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** @param {string} name */
function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => resolve(folder, name)).find(existsSync);
}

/** Ubuntu's package is only a stub that asks for a snap, so a browser is asked for its version. @param {string} path */
function works(path) {
  return existsSync(path) && (process.platform === "win32" || run(path, ["--version"], { stdio: "ignore" }));
}

function findOnPath() {
  return NAMES.map(onPath).find((path) => path && works(path));
}

function installWithApt() {
  if (!onPath("apt-get")) return undefined;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  /** @param {string[]} args */
  const apt = (...args) =>
    run("env", [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args]);
  console.error("Installing Chromium with apt-get…");
  // One unreachable source fails the update, and the install may still work.
  apt("update");
  const packages = ["chromium-headless-shell", "chromium"];
  return packages.some((name) => apt("install", "-y", "--no-install-recommends", name))
    ? findOnPath()
    : undefined;
}

function readSetting() {
  const file = join(root, ".env");
  return (
    process.env.CHROMIUM_PATH || (existsSync(file) && parseEnv(readFileSync(file, "utf8")).CHROMIUM_PATH)
  );
}

/**
 * The path of a Chromium, installed if need be. Call it after `install()`.
 * @returns {Promise<string>}
 */
export async function ensureChromium() {
  const setting = readSetting();
  if (setting)
    return works(setting) ? setting : fail(`CHROMIUM_PATH (${setting}) is not a browser that runs.`);

  const playwrights = (await import("@playwright/test")).chromium.executablePath();
  const found = findOnPath() ?? (works(playwrights) ? playwrights : installWithApt());
  if (found) return found;
  runTool("@playwright/test", ["install", "--no-shell", "chromium"]);
  if (works(playwrights)) return playwrights;
  return fail(
    "The tests need Chromium, and it could not be installed. Install it, or set CHROMIUM_PATH to a Chrome or Chromium.",
  );
}
