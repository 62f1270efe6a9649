import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { sourceFingerprint } from "../../../scripts/fingerprint.js";
import { root } from "../../../scripts/run.js";
import { RunningStore } from "./running-store.ts";

const TEMPLATES = join(root, ".cache", "demo");
const DEMO_INPUTS = ["migrations", "assets", "src/server/app/demo", "src/server/platform/media"];

/** Makes the demo store, which each worker runs a copy of. It is slow to make, so later runs of that day reuse it. */
export default async function createTemplate(): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  const template = join(TEMPLATES, `${day}-${sourceFingerprint(DEMO_INPUTS).slice(0, 16)}`);
  process.env.E2E_TEMPLATE = template;
  if (existsSync(template)) return;

  await mkdir(TEMPLATES, { recursive: true });
  for (const old of (await readdir(TEMPLATES)).filter((name) => !name.startsWith(day))) {
    await rm(join(TEMPLATES, old), { recursive: true });
  }
  const store = await RunningStore.create();
  await store.run("init", "--demo");
  const partial = `${template}.${process.pid}`;
  await cp(store.dataDir, partial, { recursive: true });
  await store.remove();
  // Another run may have made it meanwhile.
  await (existsSync(template) ? rm(partial, { recursive: true }) : rename(partial, template));
}
