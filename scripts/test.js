import { spawn } from "node:child_process";
import { once } from "node:events";
import { ensureChromium } from "./chromium.js";
import { prepare } from "./prepare.js";
import { root, toolScript } from "./run.js";

await prepare();
process.env.CHROMIUM_PATH = await ensureChromium();

/**
 * Only what fails is told in full.
 * @param {string} tool
 * @param {string[]} args
 */
async function runSuite(tool, args) {
  const suite = spawn(process.execPath, [toolScript(tool), ...args], { cwd: root, stdio: "inherit" });
  const [code] = await once(suite, "exit");
  if (code !== 0) process.exitCode = 1;
  return `${tool}: ${code === 0 ? "passed" : "FAILED"}`;
}

// Each keeps two cores busy, and side by side they take longer.
const verdicts = [
  await runSuite("vitest", ["run", "--project", "!deployment", "--reporter", "dot"]),
  await runSuite("@playwright/test", ["test", "--reporter", "dot"]),
];
console.log(verdicts.join("\n"));
