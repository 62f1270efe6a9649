import { createDemoStore } from "#server/demo/create-demo-store.ts";
import type { Services } from "#server/services.ts";
import { hasStore } from "#server/settings/create-store.ts";
import { addFirstOwner } from "./owner-access.ts";
import type { Terminal } from "./terminal.ts";

const DEMO_OWNER = "demo@example.com";

export async function makeDemoStore(
  services: Services,
  { out }: Terminal,
  email = DEMO_OWNER,
): Promise<void> {
  await createDemoStore(services);
  out(`Made the demo store.\n${await addFirstOwner(services, email)}`);
}

export async function ensureStore(services: Services, terminal: Terminal): Promise<void> {
  if (await hasStore(services.db)) return;
  terminal.out(
    'There is no store yet, so the demo store is made first. For an empty one, run "jabita init" on a new DATA_DIR.\n',
  );
  await makeDemoStore(services, terminal);
}
