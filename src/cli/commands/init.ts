import { hasStore } from "#server/app/empty-store/create-store.ts";
import { spareKept } from "#server/office/backup/kept-backups.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { makeDemoStore } from "../first-run/demo-store.ts";
import { makeEmptyStore } from "../first-run/empty-store.ts";
import { askEmail, parseEmail } from "../first-run/owner-access.ts";
import { failWith } from "../system/system-errors.ts";
import { terminal as ownTerminal } from "../system/terminal.ts";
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
    const { backupDir } = services.config;
    const spared = await spareKept(backupDir).catch(failWith(`Cannot use BACKUP_DIR (${backupDir})`));
    if (spared > 0)
      terminal.out(
        `The backups in ${backupDir} are an earlier store's. Each now has a .keep file, and stays.\n`,
      );
    if (isDemo) {
      await makeDemoStore(services, terminal, email);
      return 0;
    }
    await makeEmptyStore(services, terminal, email);
    terminal.out('Next: "jabita start", and log in at /admin, where a checklist leads to the first sale.\n');
    return 0;
  },
};
