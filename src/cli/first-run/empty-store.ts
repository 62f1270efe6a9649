import { TransactionRollbackError } from "drizzle-orm";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import { createEmptyStore } from "#server/app/empty-store/create-store.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { Terminal } from "../system/terminal.ts";
import { noteStore } from "./notes.ts";
import { addFirstOwner } from "./owner-access.ts";

export async function makeEmptyStore(services: Services, { out }: Terminal, email?: string): Promise<void> {
  const access = await services.db.transaction(async (tx) => {
    await createEmptyStore(tx);
    return addFirstOwner({ ...services, db: tx }, email ?? STAND_IN_OWNER);
  });
  out("Made an empty store, with prices in USD, cash on delivery and free delivery everywhere.\n");
  out(access);
  if (!email) out('That address gets no mail. "jabita owner --email ADDRESS" names a real one.\n');
  await noteStore(services.config, "real");
}

/** Runs a command on an empty store that is never committed, and gives its exit code. */
export async function tryOnEmptyStore(
  services: Services,
  run: (services: Services) => Promise<number>,
): Promise<number> {
  let exitCode = 1;
  try {
    await services.db.transaction(async (tx) => {
      await createEmptyStore(tx);
      exitCode = await run({ ...services, db: tx });
      tx.rollback();
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }
  return exitCode;
}
