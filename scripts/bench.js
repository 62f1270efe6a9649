import { ensureChromium } from "./chromium.js";
import { prepare } from "./prepare.js";
import { runTool } from "./run.js";

await prepare();
process.env.CHROMIUM_PATH = await ensureChromium();
process.exit(runTool("@playwright/test", ["test", "--config", "bench"], { stdio: "inherit" }) ? 0 : 1);
