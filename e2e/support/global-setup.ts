import { RunningStore } from "./running-store.ts";

/** Makes the demo store once. Each worker runs a copy of it. */
export default async function createTemplate(): Promise<() => Promise<void>> {
  const template = await RunningStore.create();
  await template.run("init", "--demo");
  process.env.E2E_TEMPLATE = template.dataDir;
  return () => template.remove();
}
