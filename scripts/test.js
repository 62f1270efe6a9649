import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { NODE_FLAGS } from "../tests/setup/speed.js";
import { blankDatabase } from "../tests/setup/templates.js";
import { ensureChromium } from "./chromium.js";
import { install, prepare } from "./prepare.js";
import { root, toolScript } from "./run.js";

const isFullRun = process.argv.includes("--all");
const SLOWEST_SHOWN = 10;
const REPORTS = {
  vitest: join(root, ".cache/vitest.json"),
  playwright: join(root, ".cache/playwright.json"),
};

/**
 * @param {string} tool
 * @param {string[]} args
 * @param {"inherit" | "pipe"} stdio What is piped is printed when the suite ends.
 */
async function runSuite(tool, args, stdio) {
  const suite = spawn(process.execPath, [...NODE_FLAGS, toolScript(tool), ...args], {
    cwd: root,
    stdio,
    env: {
      ...process.env,
      PLAYWRIGHT_JSON_OUTPUT_FILE: REPORTS.playwright,
      QUICK_TESTS: isFullRun ? "" : "1",
    },
  });
  const held = [suite.stdout, suite.stderr].map((stream) => (stream ? text(stream) : ""));
  const [[code], ...output] = await Promise.all([once(suite, "exit"), ...held]);
  process.stdout.write(output.join(""));
  if (code !== 0) process.exitCode = 1;
  return `${tool}: ${code === 0 ? "passed" : "FAILED"}`;
}

/** @type {(suite: import("@playwright/test/reporter").JSONReportSuite) => number[]} */
const durationsIn = ({ specs, suites = [] }) => [
  ...specs.flatMap(({ tests }) => tests.flatMap(({ results }) => results.map(({ duration }) => duration))),
  ...suites.flatMap(durationsIn),
];

/** Each file's time in its tests, slowest first. @returns {string[]} */
function fileTimes() {
  /** @type {import("vitest/node").JsonTestResults} */
  const { testResults } = JSON.parse(readFileSync(REPORTS.vitest, "utf8"));
  /** @type {import("@playwright/test/reporter").JSONReport} */
  const { suites, config } = JSON.parse(readFileSync(REPORTS.playwright, "utf8"));
  return [
    ...testResults.map(({ name, startTime, endTime }) => ({ file: name, time: endTime - startTime })),
    ...suites.map((suite) => ({
      file: join(config.rootDir, suite.file),
      time: durationsIn(suite).reduce((sum, duration) => sum + duration, 0),
    })),
  ]
    .sort((a, b) => b.time - a.time)
    .map(({ file, time }) => `${(time / 1000).toFixed(1).padStart(7)} s  ${relative(root, file)}\n`);
}

for (const report of Object.values(REPORTS)) rmSync(report, { force: true });
await install();
// Both suites start from the blank database, which is made while the store builds.
await Promise.all([blankDatabase(), prepare()]);
process.env.CHROMIUM_PATH = await ensureChromium();

// Side by side, each fills the time that the other spends waiting. Only what fails is told in full.
/** @type {(...names: string[]) => string[]} */
const projects = (...names) =>
  [...names, ...(isFullRun ? ["sweeps"] : [])].map((name) => `--project=${name}`);
const verdicts = await Promise.all([
  runSuite(
    "vitest",
    [
      "run",
      ...projects("unit", "api", "cli"),
      ...(isFullRun ? [] : ["--tagsFilter=!drill"]),
      "--reporter=dot",
      "--reporter=json",
      `--outputFile=${REPORTS.vitest}`,
    ],
    "pipe",
  ),
  runSuite("@playwright/test", ["test", ...projects("e2e"), "--reporter=dot,json"], "inherit"),
]);
if (Object.values(REPORTS).every(existsSync)) {
  const times = fileTimes();
  writeFileSync(join(root, ".cache/test-times.txt"), times.join(""));
  console.log(
    `The slowest files (all are in .cache/test-times.txt):\n${times.slice(0, SLOWEST_SHOWN).join("")}`,
  );
}
console.log(verdicts.join("\n"));
