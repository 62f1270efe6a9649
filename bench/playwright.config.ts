import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "../tests/e2e/support/chromium.ts";

/** Playwright's runner only drives the benchmarks. They print figures and judge nothing. */
export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results/bench",
  globalSetup: "../tests/e2e/support/global-setup.ts",
  workers: 1,
  timeout: 900_000,
  reporter: "list",
  use: { launchOptions: CHROMIUM },
});
