import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Time-outs only catch a hang. Speed is for the benchmarks to judge.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: "unit", include: ["src/{domain,contract,web}/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "api",
          include: ["src/server/**/*.test.ts"],
          globalSetup: "src/server/testing/global-setup.ts",
          // Each file has a database of its own, and loading the server again for each would double the time.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: "cli",
          include: ["src/cli/**/*.test.ts"],
          globalSetup: "src/cli/testing/global-setup.ts",
        },
      },
      {
        extends: true,
        // Needs PostgreSQL and SeaweedFS, so `.ci/run` runs it and `npm test` does not.
        test: {
          name: "deployment",
          include: ["tests/deployment/*.test.ts"],
          globalSetup: "src/cli/testing/global-setup.ts",
        },
      },
    ],
  },
});
