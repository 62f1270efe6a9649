import type { Config } from "#server/platform/config.ts";
import { examine } from "../doctor/examine.ts";
import { type FoundStore, findStore } from "../doctor/find-store.ts";
import { readRecords } from "../doctor/records.ts";
import { writeReport } from "../doctor/report.ts";
import { type Terminal, terminal } from "../system/terminal.ts";
import type { Command } from "./command.ts";

async function report(config: Config, store: FoundStore, { out }: Terminal): Promise<number> {
  const { text, exitCode } = writeReport(await examine(config, store));
  out(text);
  return exitCode;
}

export const doctorCommand: Command<null> = {
  name: "doctor",
  summary: "Check what a real store needs, and say how to mend it",

  prepare: async () => null,

  async opensForItself(config, { lock, handOver }) {
    const store = await findStore(config, lock);
    return store.kind === "store" ? handOver(store) : report(config, store, terminal);
  },

  async run({ config, db }, _input, output) {
    const records = await readRecords(db, config);
    return report(config, records ? { kind: "read", records } : { kind: "none" }, output);
  },
};
