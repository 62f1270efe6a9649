import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/e2e/support/chromium.ts";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/e2e/support/global-setup.ts",
  workers: 2,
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
    launchOptions: CHROMIUM,
    screenshot: "only-on-failure",
  },
});
