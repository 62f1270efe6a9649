import { STAND_IN_OWNER } from "#domain/team.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { createEmptyStore, hasStore } from "#server/settings/create-store.ts";
import { makeDemoStore } from "../demo-store.ts";
import { addFirstOwner, askEmail, parseEmail } from "../owner-access.ts";
import { terminal as ownTerminal } from "../terminal.ts";
import type { Command } from "./command.ts";

export const initCommand: Command<{ isDemo: boolean; email?: string }> = {
  name: "init",
  summary: "Make an empty store and its owner",
  flags: {
    email: { value: "ADDRESS", help: "The owner's email. On a terminal, it is asked for" },
    demo: { help: "Make the demo store instead" },
  },

  async prepare({ flags }) {
    const isDemo = flags.demo === true;
    if (flags.email !== undefined) return { isDemo, email: parseEmail(flags.email) };
    const canAsk = !isDemo && process.stdin.isTTY && process.stdout.isTTY;
    return { isDemo, email: canAsk ? await askEmail(process.stdin, ownTerminal.out) : undefined };
  },

  async run(services, { isDemo, email }, terminal) {
    if (await hasStore(services.db)) {
      throw new OperatorError(
        "There is already a store here. To make another, set DATA_DIR or DATABASE_URL to a new one.",
      );
    }
    if (isDemo) {
      await makeDemoStore(services, terminal, email);
      return 0;
    }
    const access = await services.db.transaction(async (tx) => {
      await createEmptyStore(tx);
      return addFirstOwner({ db: tx, now: services.now }, email ?? STAND_IN_OWNER);
    });
    terminal.out("Made an empty store, with prices in USD, cash on delivery and free delivery everywhere.\n");
    terminal.out(access);
    if (!email) terminal.out('That address gets no mail. "jabita owner --email ADDRESS" names a real one.\n');
    terminal.out('Next: "jabita start", and log in at /admin, where a checklist leads to the first sale.\n');
    return 0;
  },
};
