import { checkBackup, restoreBackup } from "#server/backup/restore-backup.ts";
import { writeBackup } from "#server/backup/write-backup.ts";
import { isDiskFull } from "#server/platform/disk-full.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { failWith } from "../system-errors.ts";
import type { Command } from "./command.ts";
import { requireReadable } from "./files.ts";

export const backupCommand: Command<{ file: string }> = {
  name: "backup",
  summary: "Save the store's data and pictures in one file",
  takesFile: true,
  needsStore: true,

  prepare: async ({ file }) => ({ file }),

  async run(services, { file }, { out }) {
    await writeBackup(services, file).catch(failWith(`Cannot write ${file}`));
    out(`Saved the store in ${file}.\n`);
    return 0;
  },
};

export const restoreCommand: Command<{ file: string }> = {
  name: "restore",
  summary: "Load a backup into a new data folder or an empty database",
  takesFile: true,

  async prepare({ file }) {
    await requireReadable(file);
    // Before the database is opened, which would make or migrate it.
    await checkBackup(file);
    return { file };
  },

  async run(services, { file }, { out }) {
    const { createdAt } = await restoreBackup(services, file).catch((error: unknown) => {
      if (!isDiskFull(error)) throw error;
      throw new OperatorError(
        "The disk is full, so nothing was restored. Make room and run the command again.",
      );
    });
    out(`Restored the store as it was at ${createdAt}.\n`);
    return 0;
  },
};
