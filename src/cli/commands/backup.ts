import { dirname } from "node:path";
import { checkBackup, NotEmpty, restoreBackup } from "#server/office/backup/restore-backup.ts";
import { withFolderNoted } from "#server/office/backup/sweep.ts";
import { writeBackup } from "#server/office/backup/write-backup.ts";
import { refuseNewerStamp } from "#server/platform/database/newer-release.ts";
import { embeddedFolder } from "#server/platform/database/open.ts";
import { isDiskFull } from "#server/platform/disk-full.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { noteStore, readNote, removeNote, writeNote } from "../first-run/notes.ts";
import { failWith } from "../system/system-errors.ts";
import type { Command } from "./command.ts";
import { requireReadable } from "./files.ts";

export const backupCommand: Command<{ file: string }> = {
  name: "backup",
  summary: "Save the store's data and pictures in one file",
  takesFile: true,
  needsStore: true,

  prepare: async ({ file }) => ({ file }),

  async run(services, { file }, { out }) {
    await withFolderNoted(services, dirname(file), () => writeBackup(services, file)).catch(
      failWith(`Cannot write ${file}`),
    );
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
    return { file };
  },

  async beforeOpening(config, { file }) {
    // A newer release's folder gets no note: not a byte of it may change.
    if (!config.databaseUrl) refuseNewerStamp(embeddedFolder(config));
    const earlier = await readNote(config, "JABITA_RESTORE");
    // Before the check, which is long for a large file: from here on, a `start` after a kill makes no demo.
    await writeNote(config, "JABITA_RESTORE", file);
    try {
      await checkBackup(file);
    } catch (error) {
      // This file is not worth naming again, but whoever tried it wants no demo.
      await writeNote(config, "JABITA_RESTORE", earlier && earlier !== file ? earlier : "");
      throw error;
    }
  },

  async run(services, { file }, { out }) {
    const { createdAt } = await restoreBackup(services, file).catch(async (error: unknown) => {
      if (error instanceof NotEmpty) await removeNote(services.config, "JABITA_RESTORE");
      if (!isDiskFull(error)) throw error;
      throw new OperatorError(
        "The disk is full, so nothing was restored. Make room and run the command again.",
      );
    });
    await noteStore(services.config, "real");
    out(`Restored the store as it was at ${createdAt}.\n`);
    return 0;
  },
};
