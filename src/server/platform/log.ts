import { destination, type Logger, pino } from "pino";
import type { Config } from "./config.ts";
import { describeError, withoutSecrets } from "./log-errors.ts";

export type Log = Logger;

/** Writes to standard error, which leaves standard output to commands such as `export`. */
export function createLog(level: Config["logLevel"]): Log {
  // A log on a full disk must not fail what is being logged. Its lines wait, up to a megabyte of them.
  const output = destination({ fd: 2, sync: true, maxLength: 1024 * 1024 }).on("error", () => {});
  return pino(
    { level, base: null, serializers: { err: describeError, cause: withoutSecrets, reason: withoutSecrets } },
    output,
  );
}
