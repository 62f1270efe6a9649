import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { quickTmpdir } from "./speed.js";
import { addBlankDatabase } from "./templates.js";

declare module "vitest" {
  interface ProvidedContext {
    /** A data folder with a migrated, empty embedded database. */
    templateDir: string;
    /** Holds the data folder of each test store. */
    storesDir: string;
  }
}

export default async function prepareStores(project: TestProject): Promise<() => Promise<void>> {
  const storesDir = await mkdtemp(join(quickTmpdir(), "jabita-api-"));
  const templateDir = join(storesDir, "template");
  const database = await addBlankDatabase(templateDir);
  await (await openEmbedded(database)).close();
  // PostgreSQL's own two templates are most of the files that each store would copy, and no store opens them.
  for (const id of ["1", "4"]) await rm(join(database, "base", id), { recursive: true });
  project.provide("storesDir", storesDir);
  project.provide("templateDir", templateDir);
  return () => rm(storesDir, { recursive: true, force: true });
}
