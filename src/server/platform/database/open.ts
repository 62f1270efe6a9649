import { join } from "node:path";
import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import type { Database } from "./database.ts";
import { refuseNewerSchema } from "./migrations.ts";

export function embeddedFolder({ dataDir }: Config): string {
  return join(dataDir, "database");
}

/** Only the engine in use is loaded. */
async function openEngine(config: Config, log: Log): Promise<Database> {
  if (config.databaseUrl) return (await import("./postgres.ts")).openPostgres(config.databaseUrl, log);
  return (await import("./embedded.ts")).openEmbedded(embeddedFolder(config));
}

/** Opens the configured database and applies its pending migrations. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const database = await openEngine(config, log);
  try {
    await refuseNewerSchema(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
