import { ensureChromium } from "./chromium.js";
import { prepare } from "./prepare.js";
import { runTool } from "./run.js";

await prepare();
process.env.CHROMIUM_PATH = await ensureChromium();
const command = ["test", "--config", "bench", ...process.argv.slice(2)];
process.exit(runTool("@playwright/test", command, { stdio: "inherit" }) ? 0 : 1);
