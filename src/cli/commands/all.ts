import { backupCommand, restoreCommand } from "./backup.ts";
import { exportCommand, importCommand } from "./catalog.ts";
import type { Command } from "./command.ts";
import { doctorCommand } from "./doctor.ts";
import { initCommand } from "./init.ts";
import { ownerCommand } from "./owner.ts";

/** Every command but `start`, in the order of the help. */
export const COMMANDS: Command[] = [
  initCommand,
  importCommand,
  exportCommand,
  ownerCommand,
  backupCommand,
  restoreCommand,
  doctorCommand,
];
