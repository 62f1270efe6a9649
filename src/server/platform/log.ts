import { DrizzleQueryError } from "drizzle-orm";
import { destination, type Logger, pino, stdSerializers } from "pino";
import type { Config } from "./config.ts";

export type Log = Logger;

/** A failed query's message lists its parameters, which may be ID numbers or secrets. */
function withoutParameters(error: Error): object {
  if (!(error instanceof DrizzleQueryError)) return stdSerializers.err(error);
  return { type: "QueryError", message: error.cause?.message, query: error.query };
}

/** Writes to standard error, which leaves standard output to commands such as `export`. */
export function createLog(level: Config["logLevel"]): Log {
  // A log on a full disk must not fail what is being logged. Its lines wait, up to a megabyte of them.
  const output = destination({ fd: 2, sync: true, maxLength: 1024 * 1024 }).on("error", () => {});
  return pino({ level, base: null, serializers: { err: withoutParameters } }, output);
}
