import type { Config } from "#server/platform/config.ts";
import { openDatabase } from "#server/platform/database/open.ts";
import { createLog } from "#server/platform/log.ts";
import { rootCause } from "#server/platform/outage.ts";
import { lacksDatabase } from "../first-run/real-store-signs.ts";
import type { FolderLock, RunningStore } from "../lock/folder-lock.ts";
import { PATIENCE_MS } from "./finding.ts";
import { type Records, readRecords } from "./records.ts";

export type FoundStore =
  | { kind: "read"; records: Records; isStopped?: boolean }
  | { kind: "unreadable"; cause: string }
  | { kind: "none" | "behind the API" };

type TakeLock = () => Promise<FolderLock | RunningStore>;

/** Not through `openDatabase`, which would make the tables, or migrate them under a running store. */
async function readPostgres(config: Config): Promise<Records | null> {
  const [{ default: pg }, { drizzle }] = await Promise.all([
    import("pg"),
    import("drizzle-orm/node-postgres"),
  ]);
  const client = new pg.Client({
    connectionString: config.databaseUrl,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  // The query under way gets the error too.
  client.on("error", () => {});
  await client.connect();
  return readRecords(drizzle({ client, casing: "snake_case" }), config).finally(() => client.end());
}

async function find(config: Config, takeLock: TakeLock): Promise<FoundStore | RunningStore> {
  if (config.apiUrl) return { kind: "behind the API" };
  if (lacksDatabase(config)) return { kind: "none" };
  if (config.databaseUrl) {
    const records = await readPostgres(config);
    return records ? { kind: "read", records } : { kind: "none" };
  }
  const lock = await takeLock();
  if (lock.kind === "store") return lock;
  try {
    const { db, close } = await openDatabase(config, createLog(config.logLevel));
    const records = await readRecords(db, config).finally(close);
    return records ? { kind: "read", records, isStopped: true } : { kind: "none" };
  } finally {
    await lock.release();
  }
}

/** The store's records, or the running store that alone can read them. It makes no store, and no folder for one. */
export function findStore(config: Config, takeLock: TakeLock): Promise<FoundStore | RunningStore> {
  return find(config, takeLock).catch((error: unknown) => ({ kind: "unreadable", cause: rootCause(error) }));
}
