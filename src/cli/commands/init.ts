import { OperatorError } from "#server/platform/operator-error.ts";
import { createEmptyStore, hasStore } from "#server/settings/create-store.ts";
import { makeDemoStore } from "../demo-store.ts";
import type { Command } from "./command.ts";

export const initCommand: Command<{ isDemo: boolean }> = {
  name: "init",
  summary: "Make an empty store",
  flags: { demo: { help: "Make the demo store instead" } },

  prepare: async ({ flags }) => ({ isDemo: flags.demo === true }),

  async run(services, { isDemo }, terminal) {
    if (await hasStore(services.db)) {
      throw new OperatorError(
        "There is already a store here. To make another, set DATA_DIR or DATABASE_URL to a new one.",
      );
    }
    if (isDemo) {
      await makeDemoStore(services, terminal);
    } else {
      await services.db.transaction(createEmptyStore);
      terminal.out(
        "Made an empty store, with prices in USD, cash on delivery and free delivery everywhere.\n",
      );
      terminal.out('Next: "jabita owner --email ADDRESS", "jabita import FILE" and "jabita start".\n');
    }
    return 0;
  },
};
