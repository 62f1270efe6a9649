import type { Config } from "#server/platform/config.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { FolderLock, RunningStore } from "../lock/folder-lock.ts";
import type { Terminal } from "../system/terminal.ts";

export interface Flag {
  /** How the help names its value. A flag without one is a switch. */
  value?: string;
  /** It can be given several times, and its values come as a list. */
  repeats?: boolean;
  help: string;
}

export interface Usage {
  name: string;
  summary: string;
  takesFile?: boolean;
  flags?: Record<string, Flag>;
}

export interface Arguments {
  /** Absolute. Empty for a command that takes none. */
  file: string;
  flags: Record<string, string | boolean | (string | boolean)[] | undefined>;
}

export interface DataFolder {
  /** Makes the folder if there is none. */
  lock(): Promise<FolderLock | RunningStore>;
  /** Has the store run the command, and gives the exit code. */
  handOver(store: RunningStore): Promise<number>;
}

/** A command has two halves, because a running store may be the one to carry it out. */
export interface Command<Input = unknown> extends Usage {
  needsStore?: boolean;
  /** For a command that needs a store, and on a first run gets an empty one: for good, or only to try on. */
  firstStore?(input: Input): "kept" | "discarded";
  /** Runs where the command was typed, before any slow work. What it gives must survive JSON. */
  prepare(args: Arguments): Promise<Input>;
  /** Runs where the command was typed too, before the database is opened, which would make or migrate it. */
  beforeOpening?(config: Config, input: Input): Promise<void>;
  /** For a command that must work with no store, and make none. `run` is then only for a running store. */
  opensForItself?(config: Config, folder: DataFolder): Promise<number>;
  /** Runs in the process that has the database, and gives the exit code. */
  run(services: Services, input: Input, terminal: Terminal): Promise<number>;
}
