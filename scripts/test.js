import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { ensureChromium } from "./chromium.js";
import { prepare } from "./prepare.js";
import { root, toolScript } from "./run.js";

await prepare();
process.env.CHROMIUM_PATH = await ensureChromium();

// Each spends much of its time waiting, so they run side by side. Vitest's report is held until the end.
const vitest = spawn(process.execPath, [toolScript("vitest"), "run", "--project", "!deployment"], {
  cwd: root,
  stdio: ["ignore", "pipe", "pipe"],
});
const playwright = spawn(process.execPath, [toolScript("@playwright/test"), "test"], {
  cwd: root,
  stdio: "inherit",
});
const [report, errors, ...exits] = await Promise.all([
  text(vitest.stdout),
  text(vitest.stderr),
  once(vitest, "exit"),
  once(playwright, "exit"),
]);
process.stdout.write(report);
process.stderr.write(errors);
process.exitCode = exits.every(([code]) => code === 0) ? 0 : 1;
