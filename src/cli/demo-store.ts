import { setOwner } from "#server/accounts/owner.ts";
import { randomPassword } from "#server/accounts/passwords.ts";
import { createDemoStore } from "#server/demo/create-demo-store.ts";
import type { Services } from "#server/services.ts";
import { hasStore } from "#server/settings/create-store.ts";
import type { Terminal } from "./terminal.ts";

const DEMO_OWNER = "demo@example.com";

export async function makeDemoStore(services: Services, { out }: Terminal): Promise<void> {
  await createDemoStore(services);
  const password = randomPassword();
  await setOwner(services, DEMO_OWNER, password);
  out(`Made the demo store.\nOwner: ${DEMO_OWNER}\nPassword: ${password}\n`);
  out('The password is shown only this once. "jabita owner" sets a new one.\n');
}

export async function ensureStore(services: Services, terminal: Terminal): Promise<void> {
  if (await hasStore(services.db)) return;
  terminal.out(
    'There is no store yet, so the demo store is made first. For an empty one, run "jabita init" on a new DATA_DIR.\n',
  );
  await makeDemoStore(services, terminal);
}
