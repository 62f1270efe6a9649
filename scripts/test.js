import { ensureChromium } from "./chromium.js";
import { prepare } from "./prepare.js";
import { runTool } from "./run.js";

await prepare();
process.env.CHROMIUM_PATH = await ensureChromium();

// Both run whatever the first gives, so that one run shows every failure.
const results = [
  runTool("vitest", ["run", "--project", "!deployment"], { stdio: "inherit" }),
  runTool("@playwright/test", ["test"], { stdio: "inherit" }),
];
process.exit(results.every(Boolean) ? 0 : 1);
