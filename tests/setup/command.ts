import { execFile } from "node:child_process";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { TestProject } from "vitest/node";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { NODE_FLAGS } from "./speed.js";
import { addBlankDatabase } from "./templates.js";

declare module "vitest" {
  interface ProvidedContext {
    /** Holds every data folder of these tests. */
    scratchDir: string;
    /** For the Node.js that runs the command. */
    nodeFlags: string[];
  }
}

/**
 * Builds the command if it is stale, and makes the two data folders that tests copy.
 * The folders are on the real disk, since these tests are about what outlasts a crash.
 */
export default async function prepareCommand(project: TestProject): Promise<() => Promise<void>> {
  const scratchDir = await mkdtemp(join(tmpdir(), "jabita-cli-"));
  await (await openEmbedded(await addBlankDatabase(join(scratchDir, "no-store")))).close();
  await cp(join(scratchDir, "no-store"), join(scratchDir, "empty-store"), { recursive: true });
  await promisify(execFile)(process.execPath, [...NODE_FLAGS, packageFile("scripts", "jabita.js"), "init"], {
    cwd: scratchDir,
    env: { ...process.env, DATA_DIR: join(scratchDir, "empty-store"), DATABASE_URL: "" },
  });
  project.provide("nodeFlags", NODE_FLAGS);
  project.provide("scratchDir", scratchDir);
  return () => rm(scratchDir, { recursive: true, force: true });
}
