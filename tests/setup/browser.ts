import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sourceFingerprint } from "../../scripts/fingerprint.js";
import { OWNER_FILE, printedOwner, RunningStore } from "../support/running-store.ts";
import { addBlankDatabase, template } from "./templates.js";

const DEMO_INPUTS = [
  "migrations",
  "assets",
  "src/server/app/demo",
  "src/server/platform/media",
  "tests/setup",
];

async function makeDemo(folder: string): Promise<void> {
  const store = await RunningStore.create();
  await addBlankDatabase(store.dataDir);
  const owner = printedOwner(await store.run("init", "--demo"));
  await writeFile(join(store.dataDir, OWNER_FILE), JSON.stringify(owner));
  await cp(store.dataDir, folder, { recursive: true });
  await store.remove();
}

/** Each worker runs a copy of the demo store. Its orders are dated from today, so it lasts a day. */
export default async function prepareDemo(): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  process.env.E2E_TEMPLATE = await template("demo", `${day}-${sourceFingerprint(DEMO_INPUTS)}`, makeDemo);
}
