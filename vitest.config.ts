import { defineConfig } from "vitest/config";
import { NODE_FLAGS } from "./tests/setup/speed.js";

const ON_THE_API = { globalSetup: "tests/setup/api.ts" };
const ON_THE_COMMAND = {
  globalSetup: "tests/setup/command.ts",
  setupFiles: "tests/setup/after-each-file.ts",
};

export default defineConfig({
  test: {
    // Time-outs only catch a hang. Speed is for the benchmarks to judge.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // Each file has data of its own, and loading the server again for each would double the time.
    isolate: false,
    execArgv: NODE_FLAGS,
    tags: [{ name: "drill", description: "Starts and kills the real command, or floods a store." }],
    projects: [
      { name: "unit", include: ["src/{domain,contract,web}/**/*.test.ts"] },
      { name: "api", include: ["src/server/**/*.test.ts"], ...ON_THE_API },
      { name: "cli", include: ["src/cli/**/*.test.ts"], ...ON_THE_COMMAND },
      // `npm test` leaves these two to `.ci/run`. Deployment needs PostgreSQL, SeaweedFS and nginx.
      { name: "sweeps", include: ["tests/sweeps/*.test.ts"], ...ON_THE_API },
      { name: "deployment", include: ["tests/deployment/*.test.ts"], isolate: true, ...ON_THE_COMMAND },
    ].map((test) => ({ extends: true as const, test })),
  },
});
