import { execFile } from "node:child_process";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { TestProject } from "vitest/node";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { packageFile } from "#server/platform/package-files.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** Holds every data folder of these tests. */
    scratchDir: string;
  }
}

/** Builds the command if it is stale, and makes the two data folders that tests copy. */
export default async function prepareCommand(project: TestProject): Promise<() => Promise<void>> {
  const scratchDir = await mkdtemp(join(tmpdir(), "jabita-cli-"));
  await (await openEmbedded(join(scratchDir, "no-store", "database"))).close();
  await cp(join(scratchDir, "no-store"), join(scratchDir, "empty-store"), { recursive: true });
  await promisify(execFile)(process.execPath, [packageFile("scripts", "jabita.js"), "init"], {
    cwd: scratchDir,
    env: { ...process.env, DATA_DIR: join(scratchDir, "empty-store"), DATABASE_URL: "" },
  });
  project.provide("scratchDir", scratchDir);
  return () => rm(scratchDir, { recursive: true, force: true });
}
