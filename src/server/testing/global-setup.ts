import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { openEmbedded } from "../platform/database/embedded.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** A data folder with a migrated, empty embedded database. */
    templateDir: string;
  }
}

export default async function createTemplate(project: TestProject): Promise<() => Promise<void>> {
  const templateDir = await mkdtemp(join(tmpdir(), "jabita-template-"));
  await (await openEmbedded(join(templateDir, "database"))).close();
  project.provide("templateDir", templateDir);
  return () => rm(templateDir, { recursive: true, force: true });
}
