import { createDemoStore } from "#server/app/demo/create-demo-store.ts";
import { hasStore } from "#server/app/empty-store/create-store.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { Terminal } from "../system/terminal.ts";
import { noteStore, removeNote, writeNote } from "./notes.ts";
import { addFirstOwner } from "./owner-access.ts";
import { refuseIfStoreIsMissing } from "./real-store-signs.ts";

const DEMO_OWNER = "demo@example.com";

async function announce(services: Services, { out }: Terminal, email: string): Promise<void> {
  out(`Made the demo store.\n${await addFirstOwner(services, email)}`);
}

export async function makeDemoStore(
  services: Services,
  terminal: Terminal,
  email = DEMO_OWNER,
): Promise<void> {
  await createDemoStore(services);
  await announce(services, terminal, email);
  await noteStore(services.config, "demo");
}

/** Makes the demo on a first start. Where a real store may be missing, it refuses instead. */
export async function ensureStore(services: Services, terminal: Terminal): Promise<void> {
  const { config, db } = services;
  // A restore may have been killed after it had loaded everything.
  if (await hasStore(db)) return removeNote(config, "JABITA_RESTORE");
  await refuseIfStoreIsMissing(config, db);
  // Before the pictures, which would otherwise look like a real store's if this start is killed.
  await writeNote(config, "JABITA_STORE", "demo");
  terminal.out(
    'There is no store yet, so the demo store is made first. For an empty one, run "jabita init" on a new DATA_DIR.\n',
  );
  try {
    await createDemoStore(services);
  } catch (error) {
    // Of several that start at once, the first to commit makes the store, and the others' rows are refused.
    if (!(await hasStore(db))) throw error;
    return terminal.out("Another process made the store first.\n");
  }
  await announce(services, terminal, DEMO_OWNER);
}
