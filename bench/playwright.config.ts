import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "../tests/support/chromium.ts";

/** Playwright's runner only drives the benchmarks. They print figures and judge nothing. */
export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results/bench",
  globalSetup: "../tests/setup/browser.ts",
  workers: 1,
  timeout: 900_000,
  reporter: "list",
  use: { launchOptions: CHROMIUM },
});
