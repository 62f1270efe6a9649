import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, NODE_FLAGS, quickTmpdir } from "./tests/setup/speed.js";
import { CHROMIUM } from "./tests/support/chromium.ts";
import { IS_QUICK_RUN } from "./tests/support/depth.ts";

// For the stores and the browsers that the workers start.
process.env.TMPDIR = quickTmpdir();
process.env.E2E_NODE_FLAGS = NODE_FLAGS.join(" ");

export default defineConfig({
  projects: [
    { name: "e2e", testDir: "tests/e2e", workers: 2 },
    { name: "sweeps", testDir: "tests/sweeps", fullyParallel: true },
  ],
  // A drill starts or kills a store of its own. So do the tests of `connection/`, or they cut or slow the connection.
  grepInvert: IS_QUICK_RUN ? /@drill|@long|connection[\\/]/ : undefined,
  testMatch: "*.spec.ts",
  globalSetup: "./tests/setup/browser.ts",
  // The sweeps wait between taps, and a third worker fills that time. Vitest does so for the rest.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  // Time-outs only catch a hang. Speed is for the benchmarks to judge.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: "es-CU",
    viewport: { width: 360, height: 740 },
    // Carousels stay still. The tests of motion ask for it.
    contextOptions: { reducedMotion: "reduce" },
    // A worker would hide requests from `page.route`. The tests of working offline ask for it.
    serviceWorkers: "block",
    launchOptions: { ...CHROMIUM, args: [...CHROMIUM.args, ...CHROMIUM_FLAGS] },
    screenshot: "only-on-failure",
  },
});
