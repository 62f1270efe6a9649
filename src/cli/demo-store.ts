import { createDemoStore } from "#server/demo/create-demo-store.ts";
import type { Services } from "#server/services.ts";
import { hasStore } from "#server/settings/create-store.ts";
import { addFirstOwner } from "./owner-access.ts";
import type { Terminal } from "./terminal.ts";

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
}

export async function ensureStore(services: Services, terminal: Terminal): Promise<void> {
  if (await hasStore(services.db)) return;
  terminal.out(
    'There is no store yet, so the demo store is made first. For an empty one, run "jabita init" on a new DATA_DIR.\n',
  );
  try {
    await createDemoStore(services);
  } catch (error) {
    // Of several that start at once, the first to commit makes the store, and the others' rows are refused.
    if (!(await hasStore(services.db))) throw error;
    return terminal.out("Another process made the store first.\n");
  }
  await announce(services, terminal, DEMO_OWNER);
}
