import { join } from "node:path";
import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import type { Database } from "./database.ts";

export function embeddedFolder({ dataDir }: Config): string {
  return join(dataDir, "database");
}

/** Opens the configured database and applies its pending migrations. Only the engine in use is loaded. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  if (config.databaseUrl) return (await import("./postgres.ts")).openPostgres(config.databaseUrl, log);
  return (await import("./embedded.ts")).openEmbedded(embeddedFolder(config));
}
